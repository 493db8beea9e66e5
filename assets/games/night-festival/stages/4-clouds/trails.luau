--!strict
-- The sky wheels about the moon in star trails: watch the right edge, and dodge up and down between the arcs.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local POLE_X, POLE_Y, NEAREST, FARTHEST = 192, 120, 44, 385
-- Trails too wide to close on the field begin and end this far to either side of the pole.
local WINGS = 225
local COLORS = { "blue", "cyan", "violet", "blue", "white", "cyan", "orange" }

local function trail(radius: number, color: string)
	local speed = (0.9 + radius / 200) * ranked(0.8, 0.85, 0.9, 0.95)
	local rate = math.deg(speed / radius)
	local rise = if radius > WINGS then math.deg(math.acos(WINGS / radius)) else -90
	local wheel = motion:turn(rate):expire((180 - 2 * rise) / rate)
	local x, y = POLE_X + radius * cos(rise), POLE_Y + radius * sin(rise)
	local angle, length = rise + 90, (45 + radius / 4) * ranked(0.7, 1)
	laser {
		x = x,
		y = y,
		angle = angle,
		speed = speed,
		width = 8,
		length = length,
		color = color,
		margin = 130,
		motion = wheel,
	}
	fire {
		x = x,
		y = y,
		angle = angle,
		speed = speed,
		shape = "star",
		size = 14,
		color = color,
		margin = 130,
		motion = wheel,
	}
end

local function attack(_: Enemy)
	every(ranked(42, 11, 9, 6), function(round: number)
		-- Steps of the golden ratio never bunch, and leave no orbit empty for long. Unshaken, they line up into walls.
		local share = math.pow((round * 0.618034 + random(0, 0.15)) % 1, 0.7)
		trail(NEAREST + share * (FARTHEST - NEAREST), COLORS[round % #COLORS + 1])
	end)
	wait(180)
	every(ranked(220, 125, 105, 85), function()
		fire {
			ring(ranked(7, 9, 13, 15)),
			stack(ranked(1, 1, 2, 2), 0.2),
			aim = true,
			speed = 1.4,
			shape = "knife",
			color = "red",
		}
	end)
end

return festival.card {
	title = "Orbit Sign: All Night in One Exposure",
	boss = cast.mochizuki,
	health = 1300,
	seconds = 40,
	y = POLE_Y,
	attack = attack,
}
