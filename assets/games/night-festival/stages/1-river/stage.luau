--!strict
-- Lanterns on a river, where streaming, rings and focus are learnt one at a time and then together.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function upstream()
	wait(90)
	waves.fireflies(1)
	wait(50)
	waves.fireflies(-1)
	wait(70)
	caption("Aimed shots miss if you keep edging one way.")
	waves.moths(1, 18)
	wait(140)
	caption("Rings open as they grow. Pick a gap early.")
	for _, x in { 192, 100, 284 } do
		waves.kite(x)
		wait(130)
	end
	wait(90)
	caption("Focus to move slowly. Only your centre can be hit.")
	waves.curtain(-12)
	waves.curtain(12)
	waves.carp(1)
	wait(40)
	waves.carp(-1)
	festival.waitForEnemies(240)
	wait(100)
end

local function downstream()
	caption("Fly near the top to call in every item.")
	spawn(waves.fireflies, 1)
	waves.fireflies(-1)
	wait(90)
	waves.kite(110)
	waves.moths(-1, 16)
	waves.kite(274)
	wait(120)
	spawn(waves.carp, 1)
	waves.carp(-1)
	wait(130)
	waves.curtain(0)
	waves.moths(1, 12)
	waves.kite(90)
	waves.kite(294)
	wait(120)
	waves.fireflies(-1)
	festival.waitForEnemies(240)
	wait(120)
end

return festival.stage {
	number = 1,
	title = "Lanterns on the Water",
	subtitle = "The festival begins where the river slows",
	backdrop = "river",
	music = "stage1",
	play = function()
		upstream()
		festival.fight(cast.bonbori, { attacks.paperFrames, require("./stone") })
		downstream()
		festival.fight(cast.hasu, {
			attacks.lilyPads,
			require("./streams"),
			require("./lotus"),
			attacks.eddies,
			require("./meander"),
			require("./adrift"),
		})
	end,
}
