--!strict
-- One flower of over 100,000 sparks fills the sky: keep to the dark between its petals, and choose at each fork.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local CENTRE_Y, HEART, FLOW = 150, 40, 1.1
local PETALS, INTERVAL, SPARKS = 12, 2, 1400
local SECTOR = 360 / PETALS
local HUES = { 38, 8, 330, 280, 225, 185 }

-- Sparks thin out as they spread, so they brighten in step, and the heart does not burn out to white.
local function opacityAt(radius: number): number
	return math.min(radius / 640, 0.45)
end

local function brightening(): Motion
	local steps = motion
	for radius = HEART + 22, 310, 22 do
		steps = steps:wait(22 / FLOW):look { opacity = opacityAt(radius) }
	end
	return steps
end

-- One slice of a tier of petals, `width` degrees across: a fill of sparks, and a bright rim to steer by.
local function slice(angle: number, width: number, sparks: number, hue: number, glowing: Motion)
	fire {
		ring(PETALS),
		spread(sparks / PETALS, width, 0.006),
		angle = angle,
		offset = HEART,
		speed = FLOW,
		shape = "glow",
		size = 3.2,
		color = hsv(hue, 0.92),
		opacity = opacityAt(HEART),
		motion = glowing,
	}
	fire {
		ring(PETALS),
		fan(2, width),
		angle = angle,
		offset = HEART,
		speed = FLOW,
		shape = "glow",
		size = 6,
		color = hsv(hue, 0.5),
		opacity = 0.8,
	}
end

local function attack(_: Enemy)
	local glowing = brightening()
	local period, twist = ranked(210, 180, 165, 150), ranked(8, 14, 18, 22)
	festival.hint("Keep to the dark.")
	every(INTERVAL, function(round: number)
		local age = round * INTERVAL
		local way = ranked(12, 9.6, 8.3, 7.2) * (1.1 - age / 11000)
		local turn = 90 + twist * math.min(age / 900, 1) * sin(age * 0.4)
		-- Two tiers interlock, one swelling as the other tapers, always with a way between them.
		local swell = (1 - cos(360 * age / period)) / 2
		local widths = { math.max(0, SECTOR * swell - way), math.max(0, SECTOR * (1 - swell) - way) }
		for tier, width in widths do
			if width > 0 then
				local half = (tier - 1) / 2
				local hue = HUES[(2 * math.floor(age / period + half) - tier + 1) % #HUES + 1]
				local along = (age / period + half) % 1
				local sparks = SPARKS * width / (widths[1] + widths[2])
				slice(turn + SECTOR * half, width, sparks, hue + 36 * (0.5 - along), glowing)
			end
		end
	end)
	wait(420)
	every(ranked(260, 170, 130, 100), function()
		fire { ring(ranked(1, 5, 9, 13)), aim = true, speed = 1.7, size = 17, color = "white" }
	end)
end

return festival.card {
	title = "Last Shell: A Sea of Light",
	boss = cast.tamaya,
	seconds = 38,
	survival = true,
	y = CENTRE_Y,
	drops = { point = 40 },
	attack = attack,
}
