--!strict
-- A bamboo grove full of foxfire, where light comes as spears, fences, sweeping beams and curling tails.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function edgeOfTheGrove()
	wait(90)
	waves.spears(1)
	wait(40)
	waves.spears(-1)
	wait(100)
	caption("A thin line is a warning. Do not be on it.")
	waves.fence(1)
	waves.fence(-1)
	wait(50)
	waves.watch(1)
	wait(210)
	waves.watch(-1)
	wait(240)
	waves.tendrils(1)
	festival.waitForEnemies(240)
	wait(100)
end

local function heartOfTheGrove()
	spawn(waves.spears, 1)
	waves.spears(-1)
	wait(90)
	waves.fence(1)
	waves.tendrils(-1)
	wait(140)
	waves.watch(1)
	waves.watch(-1)
	wait(280)
	spawn(waves.fence, -1)
	wait(70)
	waves.spears(1)
	waves.tendrils(1)
	festival.waitForEnemies(240)
	wait(110)
end

return festival.stage {
	number = 3,
	title = "Foxfire in the Bamboo",
	subtitle = "Not every light on the hill is a lantern",
	backdrop = "bamboo",
	music = "stage3",
	play = function()
		edgeOfTheGrove()
		festival.fight(cast.mayoi, { attacks.glimmer, require("./searchlight") })
		heartOfTheGrove()
		festival.fight(cast.sasame, {
			attacks.claws,
			require("./shoots"),
			require("./moon"),
			require("./basket"),
			attacks.whorls,
			require("./tails"),
			require("./wedding"),
		})
	end,
}
