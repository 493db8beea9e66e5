--!strict
-- The river's enemies. Each wave teaches one thing, and returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

-- A file of fireflies curls in, each with one aimed shot: any small step dodges it.
function waves.fireflies(side: number)
	for index = 1, 9 do
		local drops: Drops = { power = if index % 3 == 0 then 1 else 0, point = index % 2 }
		local firefly =
			enemy { x = 192 - 140 * side, y = -20, health = 3, figure = "wisp", color = "lime", drops = drops }
		festival.fly(firefly, 90, 2.3, -0.95 * side, 115)
		firefly:spawn(function()
			wait(35)
			fire {
				fan(ranked(1, 3, 3, 5), 22),
				stack(ranked(1, 1, 2, 3), 0.4),
				aim = true,
				speed = ranked(1.6, 2.6),
				shape = "rice",
				color = "lime",
			}
		end)
		wait(15)
	end
end

-- Moths cross the sky and pour aimed shots: keep tapping one way.
function waves.moths(side: number, count: number)
	for index = 1, count do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local y = 50 + 24 * (index % 3)
		local moth = enemy { x = 192 - 212 * side, y = y, health = 5, figure = "moth", color = "violet", drops = drops }
		festival.fly(moth, 90 - 78 * side, 1.9, -0.12 * side)
		moth:spawn(function()
			wait(20)
			for _ = 1, ranked(2, 5, 7, 9) do
				fire {
					fan(ranked(1, 1, 3, 3), 40),
					aim = true,
					speed = ranked(2, 3.4),
					shape = "kunai",
					color = "magenta",
				}
				wait(ranked(45, 22, 16, 12))
			end
		end)
		wait(17)
	end
end

-- A kite hangs at `x` and sends out rings: pick a gap early.
function waves.kite(x: number)
	local drops: Drops = { power = 2, point = 4 }
	enemy(
		{ x = x, y = -25, health = 70, radius = 20, figure = "kite", color = "red", drops = drops },
		function(kite: Enemy)
			kite:move(x, 115, 60)
			wait(55)
			for round = 1, 4 do
				local ways = math.round(ranked(12, 22, 30, 40))
				local color = if round % 2 == 0 then "gold" else "red"
				fire { ring(ways), aim = true, angle = 180 / ways * (round - 1), speed = ranked(1.3, 2), color = color }
				wait(48)
			end
			kite:move(x, -40, 90)
		end
	)
end

-- A chevron of pinwheels lets down a slow curtain: focus, and pass between its threads.
function waves.curtain(shift: number)
	for place = -3, 3 do
		local x = 192 + shift + 48 * place
		local options: EnemyOptions = { x = x, y = -20, health = 12, color = "cyan", drops = { point = 1 } }
		enemy(options, function(pinwheel: Enemy)
			wait(10 * math.abs(place))
			pinwheel:move(x, 110 - 18 * math.abs(place), 45)
			wait(40)
			for _ = 1, ranked(2, 4, 5, 6) do
				fire { fan(ranked(1, 2, 3, 4), 17), speed = ranked(1.1, 1.6), shape = "crystal", color = "cyan" }
				wait(20)
			end
			festival.fly(pinwheel, -90 + 15 * place, 1.5)
		end)
	end
	wait(170)
end

-- Carp leap from the bank, and throw up spray at the top of the arc.
function waves.carp(side: number)
	for index = 1, 5 do
		local drops: Drops = { power = index % 2, point = 1 }
		local carp =
			enemy { x = 192 - 212 * side, y = 210, health = 8, figure = "goldfish", color = "orange", drops = drops }
		festival.fly(carp, -90 + 32 * side, 2.6, 0.62 * side, 150)
		carp:spawn(function()
			wait(40 + 14 * index)
			fire {
				fan(ranked(4, 8, 12, 16), ranked(36, 20, 14, 11)),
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

return waves
