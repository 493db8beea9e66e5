--!strict
-- Up through a storm, out over a sea of cloud and on to the moon, where nothing flies straight.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local carp = require("./carp")
local cast = require("./cast")
local storm = require("./storm")
local waves = require("./waves")

-- Each star's distance across from the middle, and up from the top.
local DIPPER = { { -165, 20 }, { -105, 66 }, { -50, 62 }, { 10, 50 }, { 40, 0 }, { 130, 10 }, { 150, 80 } }
local CASSIOPEIA = { { -150, 100 }, { -80, 10 }, { -10, 70 }, { 70, 0 }, { 150, 80 } }

-- Banks of cloud sink past, and hide the change to `backdrop`.
local function climbTo(backdrop: string)
	for index = 1, 16 do
		local x, size = (index * 0.618) % 1 * 384, random(320, 460)
		local bank = sprite { figure = "cloud-bank", x = x, y = -90, size = size, layer = "backdrop" }
		bank:set({ x = 1.5 * x - 96, y = 560, size = 1.4 * size }, 90, "linear")
		spawn(function()
			wait(90)
			bank:remove()
		end)
		if index == 8 then
			scenery { backdrop = backdrop }
		end
		wait(7)
	end
end

local function throughTheStorm()
	storm.swifts(1)
	wait(30)
	storm.swifts(-1)
	wait(40)
	storm.dolls(1)
	wait(150)
	storm.thunderhead(192)
	wait(170)
	storm.swifts(1)
	storm.dolls(-1)
	wait(110)
	storm.thunderhead(90)
	wait(46)
	storm.thunderhead(294)
	wait(190)
	storm.swifts(-1)
	wait(40)
	storm.gale()
	spawn(storm.swifts, 1)
	storm.swifts(-1)
	wait(60)
	climbTo("clouds")
	waves.garlands(1)
	wait(50)
	waves.garlands(-1)
	wait(330)
end

local function towardTheMoon()
	waves.gust(1)
	waves.strings(1)
	wait(70)
	waves.strings(-1)
	wait(110)
	waves.gust(-1)
	waves.eddies(1)
	wait(150)
	carp()
	spawn(climbTo, "clouds-moon")
	wait(60)
	waves.constellation(1, DIPPER)
	wait(240)
	waves.hares(1)
	wait(90)
	waves.constellation(-1, CASSIOPEIA)
	wait(150)
	waves.hares(-1)
	wait(50)
	waves.constellation(-1, DIPPER)
	wait(130)
	waves.constellation(1, CASSIOPEIA)
	wait(210)
	spawn(waves.hares, 1)
	waves.hares(-1)
	festival.waitForEnemies(240)
	wait(110)
end

return festival.stage {
	number = 4,
	title = "Above the Clouds",
	subtitle = "Up here the wind has a mind of its own",
	backdrop = "clouds-storm",
	music = "stage4",
	play = function()
		throughTheStorm()
		festival.fight(cast.oriha, { require("./skeins"), require("./wings") })
		towardTheMoon()
		festival.fight(cast.mochizuki, {
			attacks.plaits,
			require("./trails"),
			require("./tide"),
			attacks.slings,
			require("./halo"),
			festival.whenHard(require("./mochi")),
			require("./follower"),
		})
	end,
}
