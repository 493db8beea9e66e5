--!strict
-- Try `tamayoke lab trench-lure --game .`, and edit this file while it plays.
local kit = require("@game/kit")
local cast = require("./cast")

local function lure(angler: Enemy, side: number)
	enemy({ figure = "lure", radius = 12, health = 60, drops = { point = 5 } }, function(self: Enemy)
		self:move(192 + 90 * side, 170, 50)
		wait(50)
		self:follow(angler)
		every(11, function(round: number)
			fire { ring(ranked(3, 7)), angle = side * round * 13, speed = 1.4, shape = "drop", color = "cyan" }
		end)
	end)
end

local function attack(angler: Enemy)
	every(80, function()
		fire { fan(ranked(3, 9), 16), aim = true, speed = 2, shape = "spine", size = 22, color = "gold" }
	end)
	while true do
		angler:set { damageRate = 0.3 }
		lure(angler, -1)
		lure(angler, 1)
		repeat
			wait()
		until enemyCount() == 1
		angler:set { damageRate = 1.5 }
		sound("roar")
		wait(240)
	end
end

return kit.card { title = "Come Closer", boss = cast.angler, health = 800, seconds = 45, attack = attack }
