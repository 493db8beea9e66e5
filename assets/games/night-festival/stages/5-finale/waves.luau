--!strict
-- The finale's enemies, one wave for each kind of small firework. Each returns once its last enemy is in.
-- `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local COLORS = { "red", "gold", "green", "cyan", "violet", "pink" }

local waves = {}

-- A row of wisps are live shells: each bursts when its fuse is out, unless it is shot first.
function waves.fuses(side: number)
	for index, color in COLORS do
		local x = 192 + side * (58 * index - 203)
		enemy(
			{ x = x, y = -20, health = 22, figure = "wisp", color = color, drops = { point = 3 } },
			function(wisp: Enemy)
				wisp:move(x, 85 + index % 2 * 50, 50)
				wait(80)
				firework { color = color, radius = 60 }
				fire {
					ring(ranked(10, 18, 24, 30)),
					stack(2, -0.7),
					aim = true,
					speed = 3.6,
					shape = "rice",
					color = color,
					motion = motion:ease(ranked(1.4, 2.1), 30),
				}
				wisp:remove()
			end
		)
		wait(18)
	end
end

-- Moths climb the edge like rockets, arch over the top, and shed sparks.
function waves.rockets(side: number)
	for index = 1, 10 do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local moth =
			enemy { x = 192 - 210 * side, y = 210, health = 9, figure = "moth", color = "orange", drops = drops }
		festival.fly(moth, 28 * side - 90, 3, 0.72 * side)
		moth:spawn(function()
			wait(30 + 3 * index)
			fire { stack(ranked(1, 4), 0.3), aim = true, speed = 2.4, shape = "kunai", color = "cyan" }
			every(ranked(34, 18, 13, 10), function()
				local fall = motion:gravity(0, 0.02, 1.6)
				fire { spread(2, 140, 0.3), speed = 0.7, shape = "pellet", size = 10, color = "gold", motion = fall }
			end)
		end)
		wait(14)
	end
end

-- A great pinwheel spins up and throws a spiral.
function waves.wheel(side: number)
	local x = 192 + 100 * side
	local drops: Drops = { power = 2, point = 10 }
	enemy({ x = x, y = -25, health = 230, radius = 22, color = "magenta", drops = drops }, function(wheel: Enemy)
		wheel:move(x, 110, 45)
		wait(45)
		local interval = math.round(ranked(11, 7, 5, 4))
		for age = 0, 200, interval do
			local angle = side * age * (1 + age / 140)
			fire {
				ring(5, 16),
				angle = angle,
				speed = ranked(1.7, 2.4),
				shape = "flame",
				size = 20,
				color = hsv(300 + age / 2),
			}
			wait(interval)
		end
		wheel:move(x, -40, 70)
	end)
end

-- A kite drops a curtain of lasers across the field, and cuts a door in it beneath itself.
function waves.curtain(side: number)
	local x = 192 + 70 * side
	enemy(
		{ x = x, y = -25, health = 120, figure = "kite", color = "gold", drops = { point = 6 } },
		function(kite: Enemy)
			kite:move(x, 60, 40)
			wait(140)
			kite:move(x, -40, 60)
		end
	)
	wait(30)
	-- Not the kite's own task: the door must open even if the kite is shot.
	laser { line(49, 8), x = 192, y = 0, speed = 2, width = 7, hitbox = 2.2, length = 70, color = "gold" }
	wait(40)
	erase { x = x, y = 45, radiusX = ranked(48, 26), radiusY = 90 }
	firework { x = x, y = 45, color = "white", radius = 45 }
end

return waves
