--!strict
-- The grand finale, where every card is a real kind of firework and lasers are cut to let you through.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local showpieces = require("./showpieces")
local waves = require("./waves")

-- Up the slope, past one kind of firework at a time, and into the scaffold where the centipede lives.
local function overture()
	spawn(waves.rockets, 1)
	waves.rockets(-1)
	waves.fuses(1)
	wait(50)
	for index, color in { "pink", "cyan", "gold", "violet" } do
		waves.garland((-1) ^ index, color)
		wait(70)
	end
	waves.fountain(100)
	wait(90)
	waves.fountain(284)
	wait(150)
	waves.fuses(-1)
	waves.fountain(192)
	wait(120)
	waves.rockets(1)
	waves.wheel(1)
	wait(130)
	waves.wheel(-1)
	wait(190)
	waves.garland(1, "cyan")
	waves.garland(-1, "violet")
	waves.rockets(-1)
	scenery { backdrop = "finale-scaffold" }
	waves.fuses(1)
	wait(80)
	showpieces.centipede()
	waves.fountain(70)
	waves.fountain(314)
	wait(60)
	waves.mice(1)
	festival.waitForEnemies(200)
	wait(110)
end

-- Out into the barrage, where they come together.
local function crescendo()
	scenery { backdrop = "finale-barrage" }
	festival.hint("Where the light is cut, there is a door.")
	for _, x in { 250, 130, 220, 110 } do
		waves.curtain(x)
		wait(45)
	end
	waves.parachutes(1)
	wait(110)
	waves.salvo(12)
	wait(40)
	waves.mice(-1)
	wait(110)
	showpieces.greatWheel()
	spawn(waves.parachutes, -1)
	wait(200)
	waves.curtain(270)
	wait(60)
	waves.curtain(150)
	wait(70)
	for index = 1, 3 do
		waves.garland((-1) ^ index, hsv(240 + 50 * index))
		wait(50)
	end
	waves.salvo(24)
	wait(200)
end

return festival.stage {
	number = 5,
	title = "The Grand Finale",
	subtitle = "Everything that is left goes up at once",
	backdrop = "finale-slope",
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
			festival.whenHard(require("./lancework")),
			require("./starmine"),
			require("./sea"),
		})
	end,
}
