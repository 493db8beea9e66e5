--!strict
local kit = require("@game/kit")
local cast = require("./cast")

-- A line of moths that swoops in from one side: -1 is the left.
local function moths(side: number)
	for _ = 1, 8 do
		local drops: Drops = { power = 2, point = 1 }
		enemy({ x = 192 + 160 * side, y = -20, health = 6, figure = "moth", drops = drops }, function(moth: Enemy)
			kit.fly(moth, 90, 2, side, 100)
			wait(45)
			fire { fan(ranked(1, 5), 15), aim = true, speed = ranked(1.5, 3), shape = "petal", color = "pink" }
		end)
		wait(20)
	end
end

return kit.stage {
	number = 1,
	title = "First Light",
	subtitle = "Something glows beyond the ridge",
	backdrop = "aurora",
	music = "theme",
	play = function()
		for _, side in { -1, 1, -1 } do
			moths(side)
			wait(60)
		end
		kit.waitForEnemies(300)
		kit.fight(cast.lamp, { require("./wheel") })
	end,
}
