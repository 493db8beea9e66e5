--!strict
-- The sky's enemies, one wave for each kind of wind. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

-- A V of moths glides down, and each lets go a snaking string.
function waves.flock(side: number)
	for row = 0, 4 do
		for wing = if row == 0 then 1 else -1, 1, 2 do
			local drops: Drops = if row == 0 then { power = 2 } else { point = 1 }
			local lane = 192 + 70 * side + 24 * row * wing
			local moth = enemy { x = lane, y = -20, health = 9, figure = "moth", color = "cyan", drops = drops }
			festival.fly(moth, 90, 1.9, 0.9 * side, 130)
			moth:spawn(function()
				wait(26)
				local toward = angleToPlayer()
				local x, y = moth:position()
				assert(x and y, "it has gone")
				for _ = 1, ranked(3, 5, 6, 7) do
					fire {
						fan(ranked(1, 2, 3, 3), 34),
						x = x,
						y = y,
						angle = toward,
						speed = ranked(2, 3),
						shape = "rice",
						color = "teal",
						motion = motion:wave(28 * wing, 60),
					}
					wait(5)
				end
			end)
		end
		wait(12)
	end
end

-- Pinwheels blow across the top, and their petals ride the wind off one side and in at the other.
function waves.gust(side: number)
	local blown = motion:wrap(1):gravity(0.03 * side, 0, 1.1)
	for index = 1, 9 do
		local pinwheel =
			enemy { x = 192 - 212 * side, y = 40 + index % 3 * 30, health = 12, color = "pink", drops = { point = 1 } }
		festival.fly(pinwheel, 90 - 88 * side, 2.3)
		pinwheel:spawn(function()
			wait(10 + 4 * index)
			for _ = 1, 3 do
				fire {
					fan(ranked(2, 4, 5, 7), 13),
					angle = 90 + 8 * side,
					speed = ranked(1.5, 2.1),
					shape = "petal",
					color = "pink",
					motion = blown,
				}
				wait(32)
			end
		end)
		wait(20)
	end
end

-- A kite lets out its strings, which home for a while.
function waves.strings(side: number)
	local x = 192 + 110 * side
	local drops: Drops = { power = 2, point = 8 }
	enemy(
		{ x = x, y = -25, health = 190, radius = 20, figure = "kite", color = "red", drops = drops },
		function(kite: Enemy)
			kite:move(x, 100, 45)
			wait(45)
			for _ = 1, 3 do
				laser {
					fan(ranked(2, 4, 4, 6), ranked(110, 40)),
					aim = true,
					speed = ranked(2.6, 3.6),
					width = 10,
					length = 140,
					color = "orange",
					margin = 70,
					motion = motion:wait(16):home(2, 45),
				}
				wait(35)
				fire { ring(ranked(12, 40)), aim = true, speed = 1.6, shape = "ring", color = "violet" }
				wait(40)
			end
			kite:move(x, -40, 70)
		end
	)
end

-- Wisps gather satellites, which spiral away from them.
function waves.eddies(side: number)
	for place = -1, 1 do
		local x = 192 + 115 * place * side
		enemy(
			{ x = x, y = -20, health = 70, figure = "wisp", color = "blue", drops = { point = 4 } },
			function(wisp: Enemy)
				wisp:move(x, 130 - 35 * math.abs(place), 40)
				wait(40)
				for round = 1, ranked(2, 3, 4, 5) do
					local way = if round % 2 == 0 then side else -side
					fire {
						ring(ranked(12, 18, 22, 26), 20),
						speed = 0.5,
						shape = "star",
						size = 16,
						color = if way == 1 then "yellow" else "blue",
						motion = motion:orbit(2.5 * way):wait(50):orbit(0.25 * way):accelerate(0.04, ranked(1.4, 2)),
					}
					wait(ranked(70, 30))
				end
				festival.fly(wisp, -90, 1.6)
			end
		)
		wait(40)
	end
end

return waves
