--!strict
-- The grand finale, where every card is a real kind of firework and lasers are cut to let you through.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function overture()
	wait(90)
	waves.fuses(1)
	wait(60)
	waves.rockets(1)
	waves.rockets(-1)
	wait(70)
	waves.wheel(1)
	wait(130)
	waves.wheel(-1)
	wait(170)
	waves.fuses(-1)
	festival.waitForEnemies(200)
	wait(150)
end

local function crescendo()
	caption("Where the light is cut, there is a door.")
	waves.curtain(1)
	wait(70)
	waves.curtain(-1)
	wait(100)
	spawn(waves.rockets, 1)
	waves.rockets(-1)
	wait(60)
	waves.wheel(1)
	waves.wheel(-1)
	wait(200)
	spawn(waves.fuses, 1)
	waves.fuses(-1)
	festival.waitForEnemies(200)
	wait(170)
end

return festival.stage {
	number = 5,
	title = "The Grand Finale",
	subtitle = "Everything that is left goes up at once",
	backdrop = "finale",
	music = "stage5",
	play = function()
		overture()
		festival.fight(cast.sasame, { require("./crossette") })
		crescendo()
		festival.fight(cast.tamaya, {
			attacks.saturns,
			require("./chrysanthemum"),
			require("./willow"),
			require("./blossoms"),
			attacks.bees,
			require("./waterfall"),
			require("./starmine"),
			require("./sea"),
		})
	end,
}
