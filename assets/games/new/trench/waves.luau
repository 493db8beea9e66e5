--!strict
-- What lives in the trench. A `side` is -1 for the left, or 1 for the right.
local kit = require("@game/kit")
local waves = {}

-- A string of jellyfish that curls in from one side.
function waves.jellies(side: number)
	for _ = 1, 8 do
		local drops: Drops = { power = 2, point = 1 }
		enemy({ x = 192 + 160 * side, y = -20, health = 6, figure = "jelly", drops = drops }, function(jelly: Enemy)
			kit.fly(jelly, 90, 1.8, 0.8 * side, 110)
			wait(40)
			every(90, function()
				fire { fan(ranked(2, 6), 18), aim = true, speed = ranked(1.4, 2.6), shape = "drop", color = "pink" }
			end)
		end)
		wait(18)
	end
end

-- A puffer, which throws its spines in rings until it is shot down or leaves.
function waves.puffer(x: number)
	local drops: Drops = { power = 5, point = 4 }
	enemy({ x = x, y = -20, radius = 16, health = 110, figure = "puffer", drops = drops }, function(puffer: Enemy)
		puffer:move(x, 110, 60)
		wait(60)
		local rush = motion:ease(ranked(1.1, 2), 30)
		for round = 1, 7 do
			fire {
				ring(ranked(14, 36)),
				angle = round * 7,
				speed = 4,
				shape = "spine",
				size = 22,
				color = "gold",
				motion = rush,
			}
			sound("blip", { x = x })
			wait(36)
		end
		puffer:move(x, -40, 90)
	end)
end

-- Squid that dart across, and leave ink which hangs and then sinks.
function waves.squid(side: number)
	for index = 1, 4 do
		local y, drops = 30 + 28 * index, { power = 1, point = 2 } :: Drops
		enemy(
			{ x = 192 + 215 * side, y = y, radius = 16, health = 10, figure = "squid", drops = drops },
			function(squid)
				kit.fly(squid, 90 + 88 * side, 2.8)
				every(ranked(18, 7), function()
					fire { spread(1, 80), speed = 0.4, color = "lime", motion = motion:wait(40):accelerate(0.02, 1.7) }
				end)
			end
		)
		wait(30)
	end
end

return waves
