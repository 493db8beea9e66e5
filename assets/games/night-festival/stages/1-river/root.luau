--!strict
-- A slice of lotus root surfaces with the ship in one of its holes, and turns: go round with the hole.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local water = require("./water")

-- From the slice's centre to those of its holes.
local ARM = 112
local SURFACE, TURNING = 50, 170

local function slice()
	local shipX, shipY = player()
	-- The ship's hole starts straight below or above the centre, so that either turn keeps it in the field.
	local down = if shipY > 224 then 1 else -1
	local x, y = shipX, shipY - ARM * down
	local holes = math.round(ranked(3, 5, 6, 7))
	local radius = ARM * sin(180 / holes) - 6
	local rate = ranked(0.1, 0.22, 0.38, 0.46) * down * if shipX > 192 then 1 else -1
	local turning = motion:wait(SURFACE):orbit(rate, x, y):expire(TURNING)

	local function rim(atX: number, atY: number, size: number, color: string)
		water.ripple(atX, atY, 3 * size, color)
		fire {
			ring(2 * math.pi * size / ranked(37, 15, 13, 13), size),
			x = atX,
			y = atY,
			speed = 0,
			size = 13,
			color = color,
			hitbox = ranked(1.5, 2.6, 2.9, 2.9),
			warmup = 35,
			margin = 400,
			motion = turning,
		}
	end
	for hole = 1, holes do
		local angle = 90 * down + 360 * hole / holes
		rim(x + ARM * cos(angle), y + ARM * sin(angle), radius, "gold")
	end
	rim(x, y, math.max(ARM - radius - 16, 8), "gold")
	rim(x, y, ARM + radius + 14, "orange")
end

local function attack(hasu: Enemy)
	every(SURFACE + TURNING + ranked(190, 60, 50, 50), slice)
	every(60, function()
		hasu:move(math.clamp(player(), 80, 304), 84, 60)
	end)
	every(ranked(300, 130, 66, 48), function()
		fire {
			ring(ranked(5, 14, 24, 31)),
			aim = true,
			speed = ranked(0.9, 1.4, 1.7, 1.9),
			shape = "petal",
			color = "magenta",
		}
	end)
end

return festival.card {
	title = "Root Sign: A Clear View Ahead",
	boss = cast.hasu,
	health = 1000,
	seconds = 40,
	y = 84,
	attack = attack,
}
