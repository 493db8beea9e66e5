--!strict
-- The finale's enemies, one wave for each kind of small firework. Each returns once its last enemy is in.
-- `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local COLORS: { string } = { "red", "gold", "blue", "cyan", "violet", "pink" }

local waves = {}

-- Bursts an enemy that is still there as a shell of `count` rays. Too near the ship to dodge, it is a dud.
function waves.burst(shell: Enemy, color: string, count: number)
	local x, y = shell:position()
	if not (x and y) then
		return
	end
	local shipX, shipY = player()
	firework { x = x, y = y, color = color, radius = 60 }
	if (x - shipX) ^ 2 + (y - shipY) ^ 2 > 60 ^ 2 then
		fire {
			ring(count),
			stack(2, -0.9),
			x = x,
			y = y,
			aim = true,
			speed = 3.6,
			shape = "rice",
			color = color,
			motion = motion:ease(ranked(1.4, 2.1), 30),
		}
	end
	shell:remove()
end

-- A row of live shells: each bursts when its fuse is out, unless it is shot first.
function waves.fuses(side: number)
	for index, color in COLORS do
		local x = 192 + side * (58 * index - 203)
		local shell =
			enemy { x = x, y = -20, health = 22, figure = "fused-shell", color = color, drops = { point = 3 } }
		shell:move(x, 85 + index % 2 * 50, 50)
		shell:spawn(function()
			wait(80)
			waves.burst(shell, color, ranked(12, 22, 28, 34))
		end)
		wait(18)
	end
end

-- Rockets climb from the edge, arch over the top, and shed sparks.
function waves.rockets(side: number)
	for index = 1, 10 do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local rocket =
			enemy { x = 192 - 210 * side, y = 210, health = 9, figure = "rocket", color = "red", drops = drops }
		festival.fly(rocket, 28 * side - 90, 3, 0.72 * side)
		rocket:spawn(function()
			wait(20 + 3 * index)
			fire { stack(ranked(1, 4), 0.3), aim = true, speed = 2.4, shape = "kunai", color = "cyan" }
			every(ranked(34, 18, 13, 10), function()
				local fall = motion:gravity(0, 0.02, 1.6)
				fire { spread(2, 140, 0.3), speed = 0.7, shape = "pellet", size = 10, color = "gold", motion = fall }
			end)
		end)
		wait(14)
	end
end

-- A rocket tows a length of quick match across the sky. It sinks in swags, with a gap after each.
function waves.garland(side: number, color: Color)
	local rocket =
		enemy { x = 192 - 215 * side, y = 60, health = 60, figure = "rocket", color = color, drops = { point = 4 } }
	festival.fly(rocket, 90 - 90 * side, 4)
	rocket:spawn(function()
		local length, first = math.round(ranked(6, 9, 10, 11)), math.random(12)
		every(3, function(round: number)
			local along = (first + round) % 13
			if along < length then
				local sag = sin(180 * along / (length - 1))
				fire { speed = 0.4 + 1.1 * sag, size = 13, color = color, motion = motion:wait(25):ease(1.1, 20) }
			end
		end)
	end)
end

-- A fire wheel spins up and throws a spiral.
function waves.wheel(side: number)
	local x = 192 + 100 * side
	local drops: Drops = { power = 2, point = 10 }
	enemy({ x = x, y = -30, health = 230, radius = 24, figure = "fire-wheel", drops = drops }, function(wheel: Enemy)
		wheel:move(x, 110, 45)
		wait(45)
		local interval = math.round(ranked(11, 7, 5, 4))
		for age = 0, 200, interval do
			local angle, color = side * age * (1 + age / 140), hsv(300 + age / 2)
			fire { ring(6, 22), angle = angle, speed = ranked(1.7, 2.4), shape = "flame", size = 20, color = color }
			wait(interval)
		end
		wheel:move(x, -50, 70)
	end)
end

-- A hand cannon sprays a fountain that rains down around it, and ends with a bang from its foot.
function waves.fountain(x: number)
	local drops: Drops = { power = 1, point = 6 }
	enemy({ x = x, y = -35, health = 130, radius = 20, figure = "hand-cannon", drops = drops }, function(tube: Enemy)
		tube:move(x, 150, 50)
		wait(45)
		during(170, function()
			every(ranked(13, 8, 6, 5), function(round: number)
				fire {
					fan(4, 24),
					angle = 18 * sin(round * 23) - 90,
					offset = 22,
					speed = 4.2,
					shape = "rice",
					color = "orange",
					margin = 60,
					motion = motion:gravity(0, 0.035, ranked(1.5, 2.2)):brake(60):look({ color = "gold" }):face(90),
				}
			end)
		end)
		firework { color = "white", radius = 50 }
		fire { fan(ranked(3, 7), 13), stack(3, 0.35), aim = true, speed = 2.2, shape = "flame", color = "red" }
		tube:move(x, -50, 40)
	end)
end

-- A hand cannon drops a curtain of lasers across the field, and cuts a door in it beneath itself.
function waves.curtain(x: number)
	local tube = enemy { x = x, y = -35, health = 90, radius = 20, figure = "hand-cannon", drops = { point = 6 } }
	tube:move(x, 60, 40)
	tube:spawn(function()
		wait(110)
		tube:move(x, -50, 50)
	end)
	wait(30)
	-- Not the cannon's own task: the door must open even if the cannon is shot.
	laser { line(49, 8), x = 192, y = 0, speed = 2, width = 7, hitbox = 2.2, length = 70, color = "gold" }
	wait(40)
	erase { x = x, y = 45, radiusX = ranked(48, 26), radiusY = 90 }
	firework { x = x, y = 45, color = "white", radius = 45 }
end

-- Flares drift down under parachutes, and each lets down a swinging string of stars.
function waves.parachutes(side: number)
	for index, color in COLORS do
		local x = 192 + side * (index * 141 % 330 - 165)
		local flare = enemy { x = x, y = -25, health = 55, radius = 17, figure = "parachute", color = color }
		flare:set { drops = { point = 4 } }
		flare:move(x, 70 + 25 * (index % 3), 110)
		flare:spawn(function()
			wait(30)
			during(190, function()
				every(ranked(20, 13, 11, 9), function(round: number)
					local angle = 90 + 20 * sin(round * 17 + index * 120)
					fire {
						fan(ranked(1, 2, 2, 3), 34),
						angle = angle,
						offset = 18,
						speed = 1.6,
						shape = "star",
						size = 15,
						color = color,
					}
				end)
			end)
			flare:move(x + 40 * side, -40, 70)
		end)
		wait(45)
	end
end

-- Little wheels skitter across like mice, and spit where they turn.
function waves.mice(side: number)
	for index = 1, 8 do
		local mouse =
			enemy { x = 192 - 212 * side, y = 40 + 14 * index, health = 12, radius = 12, figure = "fire-wheel" }
		mouse:set { drops = { point = 2 } }
		mouse:spawn(function()
			for hop = 1, 5 do
				mouse:move(192 + side * (92 * hop - 225), 110 + (-1) ^ (hop + index) * random(20, 70), 34)
				wait(34)
				local curl = motion:turn(9 * side, 40):ease(ranked(1.6, 2.4), 20)
				fire {
					ring(ranked(3, 7, 9, 11)),
					aim = true,
					speed = 2,
					shape = "crystal",
					color = "magenta",
					motion = curl,
				}
			end
		end)
		wait(22)
	end
end

-- Rockets streak in from both sides, cross, and burst in a row.
function waves.salvo(count: number)
	for index = 1, count do
		local side, color = (-1) ^ index, COLORS[(index - 1) // 2 % #COLORS + 1]
		local rocket = enemy { x = 192 + 212 * side, y = 250, health = 14, figure = "rocket", color = color }
		rocket:set { drops = { point = 2 } }
		festival.fly(rocket, -90 - side * (30 + index * 13 % 32), 4)
		rocket:spawn(function()
			wait(62)
			waves.burst(rocket, color, ranked(7, 13, 17, 21))
		end)
		wait(20)
	end
end

return waves
