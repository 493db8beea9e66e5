--!strict
-- The waves above the storm. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local PAPERS = { "red", "orange", "yellow", "cyan", "magenta" }

local waves = {}

-- Folded cranes cross the sky, and each lays a garland that sags and sinks.
function waves.garlands(side: number)
	for index = 1, 5 do
		local color = PAPERS[index]
		local x, y = 192 - 210 * side, 30 + 22 * index
		local crane = enemy { x = x, y = y, health = 36, figure = "folded-crane", color = color, drops = { point = 2 } }
		festival.fly(crane, 90 - 72 * side, 2.6, -0.25 * side)
		crane:spawn(function()
			every(ranked(13, 10, 8, 6), function(round: number)
				local sag = 0.3 * math.abs(sin(round * 30 + index * 40))
				local sink = motion:accelerate(0.012 + sag / 40, ranked(1.1, 1.6) + sag)
				fire { speed = 0, shape = "talisman", color = color, motion = sink }
			end)
		end)
		wait(34)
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

-- Hares bound across, and toss a skewer of dumplings wherever they land.
function waves.hares(side: number)
	for index = 1, 5 do
		local x, ground = 192 - 210 * side, 90 + index % 3 * 32
		local options: EnemyOptions =
			{ x = x, y = ground, health = 26, figure = "moon-hare", color = "pink", drops = { point = 2 } }
		enemy(options, function(hare: Enemy)
			for _ = 1, 5 do
				for step = 1, 36 do
					x += side * (2.2 + 0.05 * index)
					hare:move(x, ground - 44 * sin(5 * step))
					wait(1)
				end
				for place, color in { "lime", "white", "pink" } do
					local speed = ranked(1.5, 2.4)
					fire { fan(ranked(1, 2, 3, 4), 34), aim = true, offset = 13 * place, speed = speed, color = color }
				end
				wait(10)
			end
			hare:remove()
		end)
		wait(30)
	end
end

-- Stars sink past, joined by dotted lines. Shooting a star down breaks the lines that end at it.
function waves.constellation(side: number, places: { { number } })
	local speed, lastX, lastY = 1.15, 0, 0
	local last: Enemy? = nil
	for _, place in places do
		local x, y = 192 + side * place[1], -20 - place[2]
		local star = enemy { x = x, y = y, health = 80, figure = "paper-star", color = "gold", drops = { point = 3 } }
		festival.fly(star, 90, speed)
		star:spawn(function()
			wait((60 - y) / speed)
			fire { polygon(5, ranked(2, 3, 4, 6)), aim = true, speed = 1.8, shape = "star", color = "orange" }
		end)
		if last then
			local from, toward = last, atan2(lastY - y, lastX - x)
			for along = 22, math.sqrt((lastX - x) ^ 2 + (lastY - y) ^ 2) - 16, 15 do
				fire {
					x = x + along * cos(toward),
					y = y + along * sin(toward),
					speed = speed,
					shape = "pellet",
					size = 11,
					color = "cyan",
					margin = 240,
					task = function(dot: Bullets)
						repeat
							wait(6)
						until not (star:alive() and from:alive())
						dot:steer(motion:scatter(ranked(40, 200)):ease(0.8, 30):expire(ranked(20, 160)))
					end,
				}
			end
		end
		last, lastX, lastY = star, x, y
	end
end

return waves
