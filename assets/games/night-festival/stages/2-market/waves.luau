--!strict
-- The market's enemies, one wave for each kind of stall. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

local OFF_WALLS = motion:bounce(1, { "left", "right" })

-- A school of goldfish snakes down the field, and blows bubbles that rebound from the walls.
function waves.school(side: number)
	for index = 1, 10 do
		local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
		local options: EnemyOptions =
			{ x = 192 - 210 * side, y = 40, health = 6, figure = "goldfish", color = "red", drops = drops }
		enemy(options, function(fish: Enemy)
			local crossing = festival.fly(fish, 90 - 84 * side, 2.6)
			wait(25 + 7 * index)
			fire {
				fan(ranked(3, 5, 7, 9), ranked(42, 28, 20, 16)),
				aim = true,
				speed = ranked(1.6, 2.5),
				shape = "ring",
				color = "cyan",
				motion = OFF_WALLS,
			}
			wait(100 - 7 * index)
			crossing:stop()
			festival.fly(fish, 90 - 84 * side, 2.6, 3 * side, 60)
		end)
		wait(14)
	end
end

-- Targets slide along a shelf. Their corks pop out, stop, and then take aim.
function waves.shelf(side: number, y: number)
	local cork = motion:brake(25):wait(20):look({ color = "red" }):aim():accelerate(0.1, ranked(2.4, 4))
	for index = 1, 7 do
		local drops: Drops = { power = if index == 4 then 1 else 0, point = 1 }
		enemy({ x = 192 - 210 * side, y = y, health = 10, color = "gold", drops = drops }, function(target: Enemy)
			festival.fly(target, 90 - 90 * side, 1.8)
			wait(30)
			for _ = 1, ranked(1, 2, 3, 3) do
				fire { ring(ranked(4, 6, 7, 10)), speed = 2.6, shape = "kunai", color = "white", motion = cork }
				wait(60)
			end
		end)
		wait(24)
	end
end

-- Moths drop crackers, which split and split again.
function waves.crackers(side: number)
	local sparks =
		motion:brake(22):split { fan(ranked(2, 3, 4, 5), 30), speed = ranked(1.3, 2), shape = "rice", color = "orange" }
	local cracker =
		motion
			:brake(35)
			:split { ring(ranked(4, 6, 7, 8)), aim = true, speed = 3, shape = "star", color = "yellow", motion = sparks }
	for place = -2, 2 do
		local x = 192 + 70 * place * side
		enemy(
			{ x = x, y = -20, health = 18, figure = "moth", color = "pink", drops = { point = 2 } },
			function(moth: Enemy)
				moth:move(x, 70, 40)
				wait(36)
				fire { speed = 3.5, shape = "star", size = 30, color = "red", motion = cracker }
				wait(70)
				festival.fly(moth, -90 + 40 * side, 1.6)
			end
		)
		wait(34)
	end
end

-- Two kites bat a rally between their paddles, and every ball drifts a little lower until it drops out.
function waves.rally()
	for _, side in { -1, 1 } do
		local x = 192 + 125 * side
		local bat = paddle { x = x + 30 * side, y = 150, angle = 90, length = 190 }
		local drops: Drops = { power = 2, point = 6 }
		local options: EnemyOptions =
			{ x = x, y = -25, health = 150, radius = 20, figure = "kite", color = "teal", drops = drops }
		local kite = enemy(options, function(it: Enemy)
			it:move(x, 70, 50)
			wait(50)
			for round = 1, ranked(14, 28, 40, 56) do
				fire {
					angle = 90 + side * (48 + 24 * sin(round * ranked(50, 13))),
					speed = ranked(2, 2.8),
					color = if side == 1 then "lime" else "magenta",
					motion = motion:bounce(2, { "paddles", "left", "right" }),
				}
				wait(ranked(20, 10, 7, 5))
			end
			it:move(x, -40, 70)
		end)
		spawn(function()
			while kite:alive() do
				wait(5)
			end
			bat:remove()
		end)
	end
end

return waves
