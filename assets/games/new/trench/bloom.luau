--!strict
local kit = require("@game/kit")
local cast = require("./cast")

local function attack()
	-- A bell pushes, glides, and leaves stings behind it. No bomb or ping can erase one.
	local stings = motion:gravity(0, 0.012, 1.3)
	local stroke = motion:speed(2.6):ease(0.3, 50):fire {
		fan(ranked(2, 6), 32),
		angle = 180,
		speed = 0.8,
		shape = "pellet",
		size = 10,
		color = "pink",
		motion = stings,
	}
	local swim = motion:loop(stroke, 4):expire()
	every(100, function(round: number)
		local count = 5 + round % 2
		fire {
			fan(count, 36),
			aim = true,
			shape = "bell",
			size = 36,
			hitbox = 10,
			color = "teal",
			sturdy = true,
			motion = swim,
		}
	end)
	every(70, function()
		fire { stack(ranked(1, 4), 0.3), aim = true, speed = 1.6, shape = "spine", size = 22, color = "gold" }
	end)
end

return kit.card { title = "Jellyfish Bloom", boss = cast.angler, health = 900, seconds = 45, attack = attack }
