--!strict
-- The night's sights are drawn in fire, and each turns and swells until it fills the sky: slip through where its lines stretch.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

type Picture = { colors: { string }, strokes: { { number } } }

local CENTRE_Y, DRAWING, SHOWN = 175, 40, 80

-- The right half of each picture, as strokes of x, y, x, y... The first stroke has the first colour.
-- stylua: ignore
local PICTURES: { Picture } = {
	{ -- A lotus.
		colors = { "green", "pink" },
		strokes = {
			{ 0, 74, 50, 82, 96, 66, 50, 60 },
			{ 0, -90, 26, -52, 32, -10, 20, 30, 0, 56 },
			{ 32, -34, 72, -62, 74, -14, 52, 28, 0, 56 },
			{ 72, -4, 112, -4, 88, 36, 50, 52, 0, 56 },
		},
	},
	{ -- A parasol.
		colors = { "gold", "violet" },
		strokes = {
			{ 0, 16, 0, 96 },
			{ 0, -84, 48, -70, 86, -38, 106, 12, 72, -2, 40, 16, 0, 2 },
			{ 0, -84, 28, -44, 40, 16 },
		},
	},
	{ -- A fox's mask.
		colors = { "white", "red" },
		strokes = {
			{ 0, -50, 28, -52, 72, -104, 80, -34, 90, 14, 42, 56, 14, 92, 0, 96 },
			{ 18, 16, 34, -6, 62, -10, 46, 12, 18, 16 },
			{ 48, -52, 64, -74, 66, -44 },
		},
	},
	{ -- A paper crane.
		colors = { "red", "cyan" },
		strokes = {
			{ 0, -92, 10, -70, 0, -58 },
			{ 0, -58, 16, -8, 124, -70, 74, 18, 30, 38, 0, 96 },
			{ 16, -8, 30, 38, 0, 52 },
		},
	},
}

-- Every lance flies at a speed that is in step with its distance from the middle, so the picture keeps its shape.
local function lance(x: number, y: number, color: string, delay: number, turn: number)
	local distance = math.sqrt(x * x + y * y)
	local speed = distance * ranked(0.014, 0.018, 0.02, 0.022)
	fire {
		x = 192,
		y = CENTRE_Y,
		angle = atan2(y, x),
		offset = distance,
		speed = 0,
		size = 11,
		color = color,
		warmup = 24,
		motion = motion
			:wait(delay)
			:orbit(turn, 192, CENTRE_Y)
			:ease(speed, 40)
			:wait(60)
			:orbit(0)
			:accelerate(0.02, math.max(speed, 1.5)),
	}
end

local function trace(stroke: { number }, side: number, tilt: number, color: string)
	local gap, pieces, start, along = ranked(20, 11, 8, 6.5), #stroke / 2 - 1, frame(), 0
	local turn = -math.sign(tilt) * ranked(0.04, 0.17, 0.27, 0.34)
	for index = 1, #stroke - 2, 2 do
		local fromX, fromY, toX, toY = table.unpack(stroke, index, index + 3)
		local length = math.sqrt((toX - fromX) ^ 2 + (toY - fromY) ^ 2)
		while along < length do
			local x, y = side * (fromX + (toX - fromX) * along / length), fromY + (toY - fromY) * along / length
			lance(x * cos(tilt) - y * sin(tilt), x * sin(tilt) + y * cos(tilt), color, start + SHOWN - frame(), turn)
			along += gap
		end
		along -= length
		wait(DRAWING / pieces)
	end
end

local function attack(_: Enemy)
	every(ranked(180, 110, 88, 76), function(round: number)
		local picture, tilt = PICTURES[(round - 1) % #PICTURES + 1], random(-16, 16)
		for index, stroke in picture.strokes do
			spawn(trace, stroke, 1, tilt, picture.colors[math.min(index, 2)])
			spawn(trace, stroke, -1, tilt, picture.colors[math.min(index, 2)])
		end
	end)
	wait(SHOWN + 50)
	every(ranked(160, 70, 42, 30), function()
		fire { fan(ranked(1, 3, 5, 7), 13), aim = true, speed = 2.6, shape = "flame", color = "orange" }
	end)
end

return festival.card {
	title = "Lancework: The Night in Pictures",
	boss = cast.tamaya,
	health = 1300,
	seconds = 42,
	y = 64,
	attack = attack,
}
