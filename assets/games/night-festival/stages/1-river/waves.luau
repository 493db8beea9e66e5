--!strict
-- The river's waves. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")
local water = require("./water")

-- Those that would fall before they had drawn their pattern start with a low `damageRate`.
local waves = {}

-- A lantern drops to (x, y) and opens a flower. The petals fade, and only its seeds reach the ship.
function waves.bloom(x: number, y: number, color: string)
	local options: EnemyOptions =
		{ x = x, y = -20, health = 24, radius = 17, figure = "river-lantern", color = color, shootable = false }
	options.drops = { power = 1, point = 2 }
	enemy(options, function(lantern: Enemy)
		lantern:move(x, y, 30)
		wait(30)
		for round = 1, 2 do
			firework { x = x, y = y, color = color, radius = 60 }
			local wither = motion:ease(0.3, 70):expire(25)
			fire { rose(6, 54, 0.45), angle = 30 * round, speed = 2, shape = "petal", color = color, motion = wither }
			water.lamps { ring(ranked(8, 14, 22, 30)), aim = true, speed = ranked(1.2, 1.9), color = color }
			wait(40)
			lantern:set { shootable = true }
			wait(70)
		end
		festival.fly(lantern, -90, 1.2)
	end)
end

-- A file of fireflies curls in, each with one aimed shot: any small step dodges it.
function waves.fireflies(side: number)
	for index = 1, 9 do
		local drops: Drops = { power = if index % 5 == 0 then 1 else 0, point = index % 2 }
		local firefly =
			enemy { x = 192 - 165 * side, y = -20, health = 4, figure = "wisp", color = "lime", drops = drops }
		festival.fly(firefly, 90, 2.6, -0.95 * side, 125)
		firefly:spawn(function()
			wait(30)
			fire {
				fan(ranked(1, 1, 3, 5), 22),
				stack(ranked(1, 2, 2, 3), 0.3),
				aim = true,
				speed = ranked(1.6, 2.6),
				shape = "rice",
				color = "lime",
			}
		end)
		wait(15)
	end
end

-- Dragonflies cross in darts, and shoot at the ship each time that they hover: keep edging one way.
function waves.dragonflies(side: number, count: number)
	for index = 1, count do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local x, y = 192 - 212 * side, 90 + 26 * (index % 3)
		local options: EnemyOptions =
			{ x = x, y = y, health = 9, figure = "river-dragonfly", color = "red", drops = drops }
		enemy(options, function(dragonfly: Enemy)
			for dart = 1, 5 do
				dragonfly:move(x + side * (92 * dart - 12 * (index % 4)), y + 30 * cos(180 * dart + 90 * index), 18)
				wait(18)
				fire {
					fan(ranked(1, 1, 3, 5), 36),
					stack(ranked(2, 3, 3, 4), 0.25),
					aim = true,
					speed = ranked(1.7, 3),
					shape = "kunai",
					color = "cyan",
				}
				wait(30)
			end
			dragonfly:remove()
		end)
		wait(26)
	end
end

-- Carp leap from the bank, and throw up spray at the top of the arc.
function waves.carp(side: number)
	for index = 1, 5 do
		local drops: Drops = { power = if index == 3 then 1 else 0, point = 1 }
		local carp =
			enemy { x = 192 - 212 * side, y = 210, health = 14, figure = "goldfish", color = "orange", drops = drops }
		festival.fly(carp, -90 + 32 * side, 2.6, 0.62 * side, 150)
		carp:spawn(function()
			wait(25 + 12 * index)
			fire {
				fan(ranked(5, 9, 12, 16), ranked(30, 18, 14, 11)),
				angle = -90,
				speed = 1.3,
				size = 12,
				color = "blue",
				margin = 60,
				motion = motion:gravity(0, 0.025, ranked(2.7, 3.4)),
			}
		end)
		wait(24)
	end
end

-- A pleasure boat crosses, and lets down swags of lanterns: focus, and pass between two of them.
function waves.boat(side: number)
	local options: EnemyOptions =
		{ x = 192 - 220 * side, y = 104, health = 520, radius = 32, figure = "river-boat", color = "orange" }
	options.drops = { power = 4, point = 10 }
	enemy(options, function(boat: Enemy)
		festival.fly(boat, 90 - 90 * side, 0.72)
		wait(50)
		every(ranked(125, 90, 70, 55), function(round: number)
			local x, y = water.place(boat)
			local gap = ranked(37, 33, 27, 23)
			firework { x = x, y = y - 50, color = hsv(70 * round), radius = 70 }
			-- Each is thrown to its place on the swag, and then they all sink together.
			for toX = random(0, gap), 384, gap do
				local across, down = toX - x, 20 + 44 * math.abs(sin(toX * 1.4 + 90 * round))
				water.lamps {
					angle = atan2(down, across),
					speed = math.sqrt(across ^ 2 + down ^ 2) / 22,
					color = if round % 2 == 0 then "gold" else "red",
					motion = motion:brake(44):face(90):ease(ranked(1.1, 1.6), 40),
				}
			end
		end)
	end)
end

-- A frog floats down at `x`, and croaks rings after `delay`: pick a gap early.
function waves.frog(x: number, delay: number, color: string)
	local options: EnemyOptions = { x = x, y = -25, health = 80, radius = 19, figure = "river-frog", color = "green" }
	options.drops, options.damageRate = { power = 1, point = 3 }, 0.1
	enemy(options, function(frog: Enemy)
		local y = 125 - math.abs(x - 192) / 4
		frog:move(x, y, 50)
		wait(50 + delay)
		for round = 1, 3 do
			local ways = math.round(ranked(12, 22, 30, 38))
			water.ripple(x, y, 130, color)
			fire {
				ring(ways, 16),
				aim = true,
				angle = 180 / ways * (round - 1),
				speed = 2.6,
				shape = "ring",
				color = color,
				motion = motion:ease(ranked(1.1, 1.7), 30),
			}
			frog:set { damageRate = 1 }
			wait(120)
		end
		frog:move(x, -40, 70)
	end)
end

-- Five frogs sing a round, from one bank to the other.
function waves.chorus(side: number)
	for index, color in { "yellow", "orange", "red", "pink", "violet" } do
		waves.frog(192 + 72 * side * (index - 3), 24 * index, color)
	end
end

-- Striders skate across, and their wakes sink in slanting strings.
function waves.striders(firstSide: number, count: number)
	for index = 1, count do
		local side = if index % 2 == 1 then firstSide else -firstSide
		local options: EnemyOptions =
			{ x = 192 - 212 * side, y = 30 + 36 * (index % 3), health = 24, figure = "river-strider", color = "cyan" }
		options.drops, options.damageRate = { power = index % 2, point = 2 }, 0.1
		enemy(options, function(strider: Enemy)
			festival.fly(strider, 90 - 52 * side, 3.4, -0.55 * side)
			local sink = motion:wait(30):ease(ranked(1.1, 1.7), 50)
			every(ranked(11, 9, 7, 6), function()
				fire { speed = 0, shape = "crystal", color = if side == 1 then "cyan" else "violet", motion = sink }
			end)
			wait(85)
			strider:set { damageRate = 1 }
		end)
		wait(ranked(75, 65, 55, 45))
	end
end

-- An eddy draws lanterns in, and they wind out a spiral as they circle it.
function waves.eddy(x: number, side: number)
	local y = 130
	local whirl = sprite { figure = "river-whirl", x = x, y = y, size = 0, color = "#16485c", layer = "backdrop" }
	whirl:set({ size = 260, angle = 700 * side }, 400, "out")
	for index = 1, 6 do
		local color = hsv(310 + 16 * index)
		local options: EnemyOptions = { x = x, y = -200, health = 40, figure = "river-lantern", color = color }
		options.drops, options.damageRate, options.touchable = { power = index // 6, point = 2 }, 0.1, false
		enemy(options, function(lantern: Enemy)
			for age = 1, 330 do
				local angle, radius = 60 * index + 1.3 * age * side, 46 + 150 * math.max(1 - age / 70, 0) ^ 2
				lantern:move(x + radius * cos(angle), y + radius * sin(angle) - 340 * math.max(1 - age / 50, 0) ^ 2)
				if age > 50 and age % math.round(ranked(24, 17, 12, 9)) == 0 then
					water.lamps { angle = angle, speed = ranked(1.1, 1.6), color = color }
					lantern:set { damageRate = if age > 170 then 1 else 0.1 }
				end
				wait()
			end
			lantern:defeat()
		end)
	end
	wait(330)
	whirl:remove(40)
end

return waves
