--!strict
-- A night market and its games, where bullets rebound, split, and stop to take aim.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local showpieces = require("./showpieces")
local waves = require("./waves")

local function street()
	waves.masks(1)
	wait(50)
	waves.masks(-1)
	wait(60)
	waves.balloons()
	wait(150)
	waves.bunting(1)
	wait(60)
	for row = 1, 3 do
		spawn(waves.shelf, if row == 2 then -1 else 1, 20 + 46 * row)
		wait(130)
	end
	wait(200)
end

local function roofs()
	scenery { backdrop = "market-roofs" }
	for _, x in { 192, 90, 294 } do
		waves.cat(x)
		wait(150)
	end
	wait(110)
	waves.crackers(1)
	wait(40)
	waves.crackers(-1)
	wait(90)
	spawn(waves.bunting, -1)
	wait(120)
	waves.masks(-1)
	waves.masks(1)
	festival.waitForEnemies(150)
	wait(140)
end

local function pool()
	scenery { backdrop = "market-pool" }
	waves.school(1)
	wait(50)
	waves.school(-1)
	wait(60)
	showpieces.scoop()
	wait(40)
	waves.floats()
	spawn(waves.school, 1)
	waves.school(-1)
	wait(150)
end

local function square()
	scenery { backdrop = "market-square" }
	waves.rally()
	wait(330)
	waves.cat(192)
	wait(260)
	showpieces.shrine()
	wait(120)
end

return festival.stage {
	number = 2,
	title = "The Night Market",
	subtitle = "Every game is fair, and every shot comes back",
	backdrop = "market",
	music = "stage2",
	play = function()
		street()
		roofs()
		festival.fight(cast.janome, { attacks.twirl, require("./shelter") })
		pool()
		square()
		festival.fight(cast.dondoko, {
			attacks.drumRoll,
			require("./goldfish"),
			require("./bullseye"),
			attacks.ringToss,
			require("./pinball"),
			festival.whenHard(require("./cups")),
			require("./sugar"),
			require("./dance"),
		})
	end,
}
