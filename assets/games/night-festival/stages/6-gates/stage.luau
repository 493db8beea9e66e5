--!strict
-- The morning after, up the shrine's stair, where the rival house has fireworks of its own.
local festival = require("@pack/lib/festival")
local attacks = require("./attacks")
local cast = require("./cast")
local waves = require("./waves")

local function lowerStair()
	waves.crows(1, 8)
	waves.crows(-1, 8)
	waves.plaques(0)
	wait(70)
	waves.guardians()
	wait(250)
	waves.bell(110, 1)
	wait(110)
	waves.bell(274, -1)
	wait(200)
	waves.plaques(-14)
	waves.guardians()
	wait(150)
	waves.crows(1, 7)
	wait(60)
	scenery { backdrop = "gates" }
	festival.hint("The way up is through the gates.")
	waves.gates(5, 95, 90, 1.5)
	waves.bell(192, 1)
	waves.gates(5, 85, -100, 1.5)
	wait(170)
	waves.crows(-1, 6)
	wait(170)
end

local function upperStair()
	waves.padlocks(12)
	waves.guardians()
	waves.padlocks(8)
	wait(60)
	spawn(waves.crows, 1, 6)
	waves.crows(-1, 6)
	wait(110)
	-- The gates close ranks into a tunnel.
	waves.gates(14, 32, 60, 2.2)
	spawn(waves.padlocks, 7)
	waves.gates(15, 30, -75, 2.2)
	wait(130)
	scenery { backdrop = "gates-summit" }
	waves.bell(80, 1)
	waves.bell(304, -1)
	wait(200)
	waves.plaques(14)
	waves.padlocks(8)
	waves.guardians()
	wait(170)
	waves.bell(192, 1)
	waves.crows(1, 5)
	waves.crows(-1, 5)
	wait(230)
end

return festival.stage {
	number = 6,
	title = "A Thousand Gates",
	subtitle = "Somebody has locked up the morning",
	backdrop = "gates-foot",
	music = "stage6",
	play = function()
		lowerStair()
		festival.fight(cast.akari, { require("./ushers") })
		upperStair()
		festival.fight(cast.kagiya, {
			require("./tumblers"),
			require("./latch"),
			attacks.spareKeys,
			require("./padlocks"),
			require("./box"),
			attacks.filings,
			require("./keyhole"),
			require("./morning"),
		})
	end,
}
