--!strict
-- Skeins of cranes leave by one side and return by the other: keep off the edges, and duck behind each V.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local ACROSS, BEHIND, LOWEST = 7, 11, 434

local function skein(x: number, y: number, heading: number, color: string)
	local speed = ranked(1.3, 1.6, 1.8, 2)
	for row = 0, math.round(ranked(3, 4, 5, 6)) do
		for side = if row == 0 then 1 else -1, 1, 2 do
			local across = side * row * ACROSS
			local birdY = y + across * cos(heading)
			-- The wrapping ends just above the floor, or they would come round again from the top.
			local descent = (LOWEST - birdY) / (speed * sin(heading))
			fire {
				x = x - across * sin(heading),
				y = birdY,
				angle = heading,
				speed = speed,
				shape = "arrow",
				size = if row == 0 then 26 else 18,
				color = if row == 0 then "red" else color,
				motion = motion:wrap():wave(14, 46):wait(descent):bounce(1, { "none" }),
			}
		end
		wait(BEHIND / speed)
	end
end

local function attack(_: Enemy)
	every(ranked(92, 46, 38, 31), function(round: number)
		local way = if round % 2 == 0 then 1 else -1
		spawn(skein, 192, 90, 90 - way * random(48, 68), if way == 1 then "white" else "cyan")
	end)
	wait(200)
	every(ranked(220, 150, 120, 100), function()
		fire { fan(ranked(1, 1, 3, 3), 18), aim = true, speed = 1.7, size = 22, color = "gold" }
	end)
end

return festival.card {
	title = "Wind Sign: Migration Round the World",
	boss = cast.oriha,
	health = 1050,
	seconds = 35,
	y = 90,
	attack = attack,
}
