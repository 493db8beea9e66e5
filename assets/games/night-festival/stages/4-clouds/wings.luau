--!strict
-- Wings of lasers spread, then hunt you until they redden: hold still to gather them, and dash as they turn.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local function beat()
	local feathers, speed = math.round(ranked(2, 4, 5, 6)), ranked(2, 2.5, 2.9, 3.2)
	for feather = 1, feathers do
		local share = feather / feathers
		for _, side in { -1, 1 } do
			local hunt = motion
				:turn(0.5 * side, (30 + 85 * share) / speed)
				:home(speed * (1.3 - 0.45 * share), (120 + ranked(10, 80) * share) / speed)
				:look({ color = "red" })
				:turn(side * (0.5 - share), 24)
			laser {
				angle = side * (140 - 105 * share) - 90,
				offset = 14,
				speed = speed,
				width = 10,
				length = 200,
				color = hsv(215 - 40 * share, 0.9),
				margin = 110,
				motion = hunt,
			}
		end
		wait(2)
	end
end

local function attack(oriha: Enemy)
	every(ranked(140, 70, 56, 46), function()
		fire {
			ring(ranked(8, 14, 18, 22)),
			aim = true,
			speed = 2.4,
			shape = "petal",
			size = 18,
			color = "gold",
			motion = motion:ease(ranked(1, 1.4), 30):wave(32, 110),
		}
	end)
	while true do
		beat()
		wait(55)
		-- Her beak: the feathers part as they redden, so they alone can miss a ship that never moves.
		fire { stack(3, 0.25), aim = true, speed = 2.2, shape = "knife", color = "red" }
		oriha:move(random(150, 234), random(125, 145), 40)
		wait(ranked(280, 130, 100, 80))
	end
end

return festival.card {
	title = "Paper Sign: The Crane Returns a Favour",
	boss = cast.oriha,
	health = 1100,
	seconds = 35,
	y = 135,
	drops = { power = 6, point = 12 },
	attack = attack,
}
