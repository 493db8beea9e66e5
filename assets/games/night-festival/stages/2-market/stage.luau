--!strict
-- A night market and its games, where bullets rebound, split, and stop to take aim.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function outerStalls()
	wait(90)
	waves.school(1)
	wait(80)
	waves.school(-1)
	wait(140)
	waves.shelf(1, 70)
	waves.shelf(-1, 120)
	wait(150)
	waves.rally()
	wait(380)
	waves.crackers(1)
	wait(40)
	waves.crackers(-1)
	festival.waitForEnemies(200)
	wait(110)
end

local function innerStalls()
	spawn(waves.shelf, 1, 60)
	waves.shelf(-1, 110)
	wait(100)
	waves.crackers(-1)
	waves.school(1)
	wait(110)
	waves.rally()
	wait(150)
	waves.shelf(1, 130)
	wait(130)
	spawn(waves.school, 1)
	waves.school(-1)
	festival.waitForEnemies(300)
	wait(110)
end

return festival.stage {
	number = 2,
	title = "The Night Market",
	subtitle = "Every game is fair, and every shot comes back",
	backdrop = "market",
	music = "stage2",
	play = function()
		outerStalls()
		festival.fight(cast.janome, { attacks.twirl, require("./shelter") })
		innerStalls()
		festival.fight(cast.dondoko, {
			attacks.drumRoll,
			require("./goldfish"),
			require("./bullseye"),
			attacks.ringToss,
			require("./pinball"),
			require("./sugar"),
			require("./dance"),
		})
	end,
}
