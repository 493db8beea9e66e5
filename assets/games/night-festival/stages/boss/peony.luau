--!strict
-- Rings that burst and slow like shells, with aimed fans to keep the player moving.
local kit = require("@game/kit")
local cast = require("./cast")

local COLORS = { "red", "gold", "magenta", "orange" }

local function attack(keeper: Enemy)
	local burst = motion:ease(ranked(1.1, 1.7), 40)
	every(50, function(round: number)
		local color = COLORS[round % #COLORS + 1]
		local ways, angle = math.round(ranked(20, 44)), random(0, 360)
		fire { ring(ways), angle = angle, speed = 5, shape = "orb", color = color, motion = burst }
		fire { ring(ways), angle = angle + 180 / ways, speed = 3.4, shape = "petal", color = "pink", motion = burst }
	end)
	while true do
		wait(70)
		for _ = 1, 3 do
			fire { fan(5, 13), stack(3, 0.35), aim = true, speed = ranked(2, 3), shape = "kunai", color = "cyan" }
			wait(18)
		end
		keeper:move(random(130, 254), random(90, 130), 60)
	end
end

return kit.card { title = "Opening Volley: Peony Shells", boss = cast.akari, health = 900, seconds = 45, attack = attack }
