--!strict
-- Two flights of pinwheels, a kite, and a boss with three cards.
local kit = require("@game/kit")
local cast = require("./cast")

local function pinwheels(side: number)
	for index = 1, 8 do
		local drops: Drops = if index % 2 == 0 then { power = 1 } else { point = 1 }
		enemy(
			{ x = 192 - 150 * side, y = -20, health = 5, figure = "pinwheel", color = "cyan", drops = drops },
			function(it: Enemy)
				kit.fly(it, 90, 2.2, -0.9 * side, 110)
				wait(50)
				fire { fan(ranked(1, 5), 16), aim = true, speed = ranked(1.6, 2.8), shape = "rice", color = "cyan" }
			end
		)
		wait(18)
	end
end

local function kite()
	enemy(
		{ x = 192, y = -30, health = 90, radius = 20, figure = "kite", color = "red", drops = { power = 6, bomb = 1 } },
		function(it: Enemy)
			it:move(192, 120, 60)
			wait(60)
			for _ = 1, 5 do
				fire { ring(ranked(12, 32)), aim = true, speed = 1.6, color = "red" }
				wait(50)
			end
			it:move(192, -40, 90)
		end
	)
end

local greeting = kit.attack {
	health = 500,
	seconds = 25,
	attack = function()
		every(35, function(round: number)
			fire { ring(ranked(14, 36)), angle = round * 7, speed = 1.9, shape = "talisman", color = "orange" }
		end)
	end,
}

return kit.stage {
	number = 1,
	title = "The Lantern Keeper",
	subtitle = "The first lights are set on the water",
	backdrop = "river",
	music = "stage1",
	play = function()
		pinwheels(1)
		pinwheels(-1)
		kite()
		kit.waitForEnemies(480)
		wait(90)
		kit.fight(cast.akari, { greeting, require("./peony"), require("./pinwheel"), require("./willow") })
	end,
}
