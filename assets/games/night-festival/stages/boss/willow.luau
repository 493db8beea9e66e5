--!strict
-- Curved lasers that sweep out and droop, over a slow rain of embers.
local kit = require("@game/kit")
local cast = require("./cast")

local function attack(keeper: Enemy)
	every(80, function(round: number)
		local side = if round % 2 == 0 then 1 else -1
		laser {
			ring(ranked(8, 14), 16),
			angle = random(0, 360),
			speed = 3,
			width = 14,
			length = 190,
			color = if side == 1 then "gold" else "teal",
			motion = motion:turn(2.4 * side, 40):turn(-0.7 * side, 70),
		}
	end)
	every(40, function()
		local fall = motion:ease(0.5, 50):gravity(0, 0.015, 1.2)
		fire {
			ring(ranked(14, 30)),
			angle = random(0, 360),
			speed = 3.2,
			shape = "pellet",
			size = 10,
			color = "orange",
			motion = fall,
		}
	end)
	every(100, function()
		fire { stack(3, 0.3), aim = true, speed = 1.8, shape = "flame", color = "red" }
	end)
	while true do
		wait(240)
		keeper:move(random(140, 244), random(100, 130), 70)
	end
end

return kit.card { title = "Finale: Golden Willow", boss = cast.akari, health = 1100, seconds = 45, attack = attack }
