--!strict
-- Up a river of lanterns, under its bridges and into the shallows, learning one thing at a time.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local lesson = require("./lesson")
local waves = require("./waves")

-- Fades in a figure that comes from the backdrop's vanishing point.
local function approach(figure: string): Sprite
	local passing = sprite { figure = figure, x = 192, y = 278, size = 448, opacity = 0, layer = "backdrop" }
	passing:set({ opacity = 1 }, 90)
	return passing
end

local function blooms(apart: number, y: number, color: string)
	waves.bloom(192 - apart, y, color)
	waves.bloom(192 + apart, y, color)
end

local function openWater()
	local banks = approach("river-banks")
	blooms(116, 80, "pink")
	spawn(waves.fireflies, 1)
	waves.fireflies(-1)
	waves.bloom(192, 96, "gold")
	wait(70)
	blooms(84, 150, "cyan")
	wait(70)
	blooms(140, 70, "orange")
	wait(80)
	festival.hint("Aimed shots miss if you keep edging one way.")
	waves.dragonflies(1, 8)
	waves.bloom(192, 120, "violet")
	waves.dragonflies(-1, 6)
	blooms(120, 110, "pink")
	wait(110)
	lesson()
	banks:remove(180)
end

local function underBridges()
	spawn(waves.carp, 1)
	waves.carp(-1)
	blooms(70, 90, "magenta")
	waves.fireflies(1)
	waves.fireflies(-1)
	waves.bloom(192, 110, "gold")
	wait(80)
	festival.hint("Focus to move slowly. Only your centre can be hit.")
	waves.boat(1)
	wait(420)
	waves.carp(-1)
	wait(60)
	waves.carp(1)
	blooms(130, 130, "cyan")
	waves.dragonflies(-1, 5)
	waves.bloom(192, 90, "pink")
	wait(60)
	festival.waitForEnemies(160)
	wait(100)
end

local function shallows()
	scenery { backdrop = "river-shallows" }
	festival.hint("Rings open as they grow. Pick a gap early.")
	for _, x in { 192, 96, 288 } do
		waves.frog(x, 0, "gold")
		wait(70)
	end
	waves.striders(1, 6)
	festival.hint("Fly near the top to call in every item.")
	wait(130)
	waves.eddy(192, 1)
	waves.dragonflies(-1, 6)
	waves.chorus(1)
	wait(350)
	spawn(waves.striders, -1, 5)
	wait(160)
	waves.dragonflies(1, 6)
	wait(50)
	spawn(waves.eddy, 100, -1)
	waves.eddy(284, 1)
	waves.striders(1, 3)
	waves.chorus(-1)
	wait(200)
	blooms(110, 150, "pink")
	festival.waitForEnemies(280)
	wait(110)
end

return festival.stage {
	number = 1,
	title = "Lanterns on the Water",
	subtitle = "The festival begins where the river slows",
	backdrop = "river",
	music = "stage1",
	play = function()
		openWater()
		local bridges = approach("river-bridges")
		underBridges()
		bridges:remove(120)
		festival.fight(cast.bonbori, { attacks.paperFrames, require("./stone") })
		shallows()
		festival.fight(cast.hasu, {
			attacks.lilyPads,
			require("./streams"),
			require("./lotus"),
			attacks.eddies,
			require("./meander"),
			festival.whenHard(require("./root")),
			require("./adrift"),
		})
	end,
}
