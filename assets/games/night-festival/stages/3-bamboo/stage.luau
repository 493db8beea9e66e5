--!strict
-- A bamboo grove full of foxfire, where light comes as spears, fences, sweeping beams and curling tails.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local procession = require("./procession")
local waves = require("./waves")

local function alongThePath()
	waves.spears(1)
	waves.spears(-1)
	wait(20)
	for pass = 1, 4 do
		waves.slash(if pass % 2 == 0 then -1 else 1, 30 + 20 * pass)
		wait(70)
	end
	waves.flock(192)
	wait(100)
	festival.hint("A thin line is a warning. Do not be on it.")
	waves.fence(1)
	wait(150)
	waves.fence(-1)
	wait(140)
	for _, side in { 1, -1 } do
		waves.watch(side)
		wait(90)
		waves.flock(192 - 70 * side)
		wait(90)
	end
	for _, side in { 1, -1, 1 } do
		waves.felling(side)
		wait(100)
		waves.flock(192 + 60 * side)
		wait(40)
	end
	waves.slash(-1, 60)
	waves.spears(1)
	wait(200)
end

local function overTheWedding()
	scenery { backdrop = "bamboo-canopy" }
	for place, x in { 96, 288, 192 } do
		waves.clapper(x, 110 - 15 * place)
		wait(130)
	end
	waves.tendrils(1)
	wait(120)
	procession()
	festival.waitForEnemies(540)
	wait(20)
end

local function upTheStalks()
	scenery { backdrop = "bamboo-crown" }
	waves.whirl(1)
	wait(250)
	waves.tendrils(-1)
	wait(60)
	waves.clapper(70, 70)
	waves.clapper(314, 70)
	wait(240)
	waves.whirl(-1)
	wait(200)
	waves.watch(1)
	waves.watch(-1)
	wait(180)
	for pass = 1, 6 do
		waves.slash(if pass % 2 == 0 then 1 else -1, 150 - 20 * pass)
		wait(45)
	end
	wait(260)
end

return festival.stage {
	number = 3,
	title = "Foxfire in the Bamboo",
	subtitle = "Not every light on the hill is a lantern",
	backdrop = "bamboo",
	music = "stage3",
	play = function()
		alongThePath()
		festival.fight(cast.mayoi, { attacks.glimmer, require("./searchlight") })
		overTheWedding()
		upTheStalks()
		festival.fight(cast.sasame, {
			attacks.claws,
			require("./shoots"),
			require("./moon"),
			require("./basket"),
			attacks.whorls,
			require("./tails"),
			festival.whenHard(require("./snow")),
			require("./wedding"),
		})
	end,
}
