--!strict
-- Above the clouds, where nothing flies straight: bullets wave, orbit and wrap, and lasers hunt.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function throughTheClouds()
	wait(90)
	waves.flock(1)
	wait(70)
	waves.flock(-1)
	wait(110)
	caption("What the wind takes from one side, it brings to the other.")
	waves.gust(1)
	wait(60)
	waves.gust(-1)
	wait(90)
	waves.strings(1)
	wait(170)
	waves.strings(-1)
	wait(200)
	waves.eddies(1)
	festival.waitForEnemies(240)
	wait(130)
end

local function underTheMoon()
	spawn(waves.flock, 1)
	waves.flock(-1)
	wait(110)
	spawn(waves.gust, -1)
	wait(100)
	waves.eddies(-1)
	wait(170)
	waves.strings(1)
	waves.strings(-1)
	wait(230)
	spawn(waves.gust, 1)
	waves.flock(-1)
	wait(60)
	waves.flock(1)
	festival.waitForEnemies(240)
	wait(130)
end

return festival.stage {
	number = 4,
	title = "Above the Clouds",
	subtitle = "Up here the wind has a mind of its own",
	backdrop = "clouds",
	music = "stage4",
	play = function()
		throughTheClouds()
		festival.fight(cast.oriha, { require("./skeins"), require("./wings") })
		underTheMoon()
		festival.fight(cast.mochizuki, {
			attacks.plaits,
			require("./trails"),
			require("./tide"),
			attacks.slings,
			require("./halo"),
			require("./follower"),
		})
	end,
}
