--!strict
-- Two spirals that turn against each other.
local kit = require("@game/kit")
local cast = require("./cast")

local function attack(_: Enemy)
	local arms = math.round(ranked(4, 7))
	every(5, function(round: number)
		local color = hsv(25 + 30 * sin(round * 4))
		fire {
			ring(arms, 20),
			angle = round * 7.3,
			speed = 2,
			shape = "rice",
			color = color,
			motion = motion:turn(0.5, 70),
		}
	end)
	every(9, function(round: number)
		fire {
			ring(arms, 20),
			angle = round * -11,
			speed = 1.5,
			shape = "star",
			color = "blue",
			motion = motion:turn(-0.4, 90),
		}
	end)
	wait(120)
	every(150, function()
		fire { fan(3, 35), aim = true, speed = 1.6, shape = "bubble", color = "violet" }
	end)
end

return kit.card { title = "Pinwheel: Wheel of Sparks", boss = cast.akari, health = 1000, seconds = 45, attack = attack }
