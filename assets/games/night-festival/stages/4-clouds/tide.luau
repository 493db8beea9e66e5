--!strict
-- The moon drags a swell across the floor: climb each crest and sink into each trough, between her crescents.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local COLUMN_GAP, ROW_GAP, WAVELENGTH = 13, 15, 380

local function column(surface: number, flow: number)
	local ripple = motion:wave(22, 70)
	for row = 0, (456 - surface) // ROW_GAP do
		fire {
			x = -12,
			y = surface + row * ROW_GAP,
			angle = 0,
			speed = flow,
			shape = if row == 0 then "orb" else "rice",
			color = if row == 0 then "white" else hsv(math.min(178 + 7 * row, 255)),
			margin = 24,
			motion = ripple,
		}
	end
end

-- The outer and inner edges of a crescent, which swells as it flies because its horns are slower.
local function crescent(toward: number)
	local beads, speed = math.round(ranked(2, 3, 4, 4)), ranked(1.2, 1.4, 1.6, 1.8)
	for bead = -beads, beads do
		local along = bead / beads
		fire {
			stack(if math.abs(bead) < beads - 1 then 2 else 1, -0.08 * (1 - along * along)),
			angle = toward + 9 * sin(along * 90),
			speed = speed * (1 + 0.17 * cos(along * 90)),
			shape = "pellet",
			size = 11,
			warmup = 4,
			color = "gold",
		}
	end
end

local function attack(_: Enemy)
	local flow, height = ranked(0.8, 1.05, 1.25, 1.45), ranked(48, 128, 150, 185)
	festival.hint("The tide is coming in.")
	every(COLUMN_GAP / flow, function(round: number)
		local along = round * COLUMN_GAP
		local swell = (1 - cos(360 * along / WAVELENGTH)) / 2
		column(442 - height * swell * swell * math.min(1, 0.4 + along / 900), flow)
	end)
	every(ranked(170, 86, 70, 58), function(round: number)
		local ways, toward = math.round(ranked(3, 5, 6, 7)), angleToPlayer()
		for way = 1, ways do
			crescent(toward + 360 * (way + round % 2 / 2) / ways)
		end
	end)
end

return festival.card {
	title = "Tide Sign: High Water in the Clouds",
	boss = cast.mochizuki,
	health = 1250,
	seconds = 40,
	y = 80,
	attack = attack,
}
