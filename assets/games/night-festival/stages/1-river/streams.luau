--!strict
-- Five springs pour straight at you: tap slowly to one side, and turn back when they pause for breath.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local function attack(_: Enemy)
	local drop = motion:wait(4):fire {
		fan(ranked(3, 3, 5, 5), ranked(75, 58, 44, 34)),
		aim = true,
		speed = ranked(2.2, 2.7, 3.1, 3.6),
		shape = "rice",
		color = "cyan",
	}
	local breath = motion:wait(ranked(90, 70, 60, 50))
	local spring = motion:brake(50):loop(motion:loop(drop, ranked(14, 22, 26, 30)):loop(breath, 1))
	for place = -2, 2 do
		local across, down = 78 * place, 14 * place * place - 70
		fire {
			angle = atan2(down, across),
			speed = math.sqrt(across * across + down * down) / 25,
			shape = "bubble",
			size = 30,
			color = "blue",
			motion = spring,
		}
	end
	wait(110)
	every(ranked(150, 100, 70, 50), function()
		fire { ring(ranked(10, 18, 26, 34)), angle = random(0, 360), speed = 1.1, color = "pink" }
	end)
end

return festival.card {
	title = "Current Sign: Where Five Streams Meet",
	boss = cast.hasu,
	health = 850,
	seconds = 40,
	attack = attack,
}
