--!strict
-- Lanterns spiral out and sway, ever more of them: weave slowly with the drift, and sidestep the blue flames.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local water = require("./water")

-- Each lantern leaves a golden angle after the last, so they spread evenly, like the seeds of a sunflower.
local GOLDEN_ANGLE = 137.5078
local HEALTH = 1100

local function attack(hasu: Enemy)
	local afloat = motion:ease(ranked(0.85, 0.95, 1.05, 1.2), 50):wave(ranked(6, 12, 20, 24), 200)
	local launched, owed = 0, 0
	every(1, function(age: number)
		local urgency = math.min(1, math.max(1 - hasu:health() / HEALTH, age / 1500))
		owed += ranked(0.4, 0.7, 1.25, 1.8) * (1 + 0.45 * urgency)
		while launched < owed do
			launched += 1
			water.lamps {
				angle = launched * GOLDEN_ANGLE,
				offset = 22,
				speed = 2.2,
				color = hsv(28 + 22 * sin(age * 3), 0.9),
				motion = water.thinned(afloat, launched, ranked(0.035, 0.47, 1, 1), 55),
			}
		end
	end)
	wait(200)
	every(ranked(480, 230, 140, 110), function()
		firework { x = random(40, 344), y = random(30, 90), color = "gold", radius = 60 }
		fire {
			ring(ranked(3, 5, 7, 9)),
			stack(ranked(1, 3, 3, 3), 0.2),
			aim = true,
			speed = ranked(1.1, 1.5, 1.9, 2.1),
			shape = "flame",
			color = "blue",
		}
	end)
end

return festival.card {
	title = "Farewell: A Thousand Lanterns Adrift",
	boss = cast.hasu,
	health = HEALTH,
	seconds = 45,
	y = 140,
	attack = attack,
}
