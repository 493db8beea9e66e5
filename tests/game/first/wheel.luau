--!strict
-- Try `tamayoke lab first-wheel --game .`, and edit this file while it plays.
local kit = require("@game/kit")
local cast = require("./cast")

local function attack()
	every(9, function(round: number)
		local angle = 80 * sin(round * 5)
		fire { ring(ranked(6, 14)), angle = angle, speed = ranked(1.6, 2.6), shape = "rice", color = hsv(30 + round) }
	end)
	every(90, function()
		fire { fan(3, 20), aim = true, speed = 2, color = "cyan" }
	end)
end

return kit.card { title = "Light Sign: Turning Wheel", boss = cast.lamp, health = 700, seconds = 40, attack = attack }
