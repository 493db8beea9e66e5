--!strict
-- A fan of beams rises from the ground with one hole burnt in it: run for the hole, and ride it as the fan sways.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local MORTAR_X, MORTAR_Y, HOLD = 192, 600, 80
local RAYS, RAY_GAP = 65, 2.1

local function salvo(hue: number)
	local warn, leap = ranked(95, 78, 68, 60), ranked(36, 39, 46, 66)
	local playerX, playerY = player()
	local toward = atan2(330 - playerY, 192 - playerX) + random(-70, 70)
	local x, y = math.clamp(playerX + leap * cos(toward), 50, 334), math.clamp(playerY + leap * sin(toward), 200, 390)
	local sweep = (if x < 192 then 1 else -1) * ranked(0.035, 0.05, 0.075, 0.14)
	for ray = 1, RAYS do
		local fromMiddle = (ray - (RAYS + 1) / 2) * RAY_GAP
		beam {
			x = MORTAR_X,
			y = MORTAR_Y,
			angle = fromMiddle - 90 - sweep * HOLD / 2,
			offset = 130,
			length = math.min(510, 210 / sin(math.max(1, math.abs(fromMiddle) - 12)) - 100),
			width = 7,
			opacity = 0.82,
			warn = warn,
			hold = HOLD,
			sweep = sweep,
			color = hsv(hue + 0.9 * math.abs(fromMiddle) + 25 * (ray % 2), 0.9),
		}
	end
	wait(2)
	erase { x = x, y = y, radius = ranked(70, 67, 62, 50) }
	firework { x = x, y = y, color = "white", radius = 40 }
	wait(warn + HOLD)
end

local function attack(_: Enemy)
	every(ranked(40, 24, 18, 14), function(round: number)
		salvo(round * 130 + 200)
	end)
	wait(60)
	every(ranked(100, 62, 46, 36), function()
		fire {
			ring(ranked(9, 14, 19, 26)),
			aim = true,
			speed = ranked(1.3, 1.8),
			shape = "star",
			size = 20,
			color = "white",
		}
	end)
end

return festival.card {
	title = "Star Mine: The One Dark Seat",
	boss = cast.tamaya,
	health = 1000,
	seconds = 42,
	drops = { power = 5, point = 14 },
	attack = attack,
}
