--!strict
-- Two canes bow under snow, then spring up and fling it: keep beneath the arch, and thread the flurry as the roof comes down.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local LENGTH, JOINTS, DEEPEST = 460, 27, 132
local BOWING, SPRINGING = 200, 70

-- Lays `count` bullets along the last `share` of a cane that is bent through `bend` degrees, `lift` above it.
local function lay(volley: Bullets, count: number, share: number, lift: number, side: number, bend: number)
	local xs, ys, angles = {}, {}, {}
	for index = 1, count do
		local along = 1 - share * (index - 1) / count
		local turn = bend * along
		local chord = LENGTH * along * if turn == 0 then 1 else sin(turn / 2) / math.rad(turn / 2)
		xs[index] = 192 + side * (196 - chord * sin(turn / 2) + lift * cos(turn))
		ys[index] = 456 - chord * cos(turn / 2) - lift * sin(turn)
		angles[index] = -90 - side * turn
	end
	volley:arrange { x = xs, y = ys, angle = angles }
end

local function bow(side: number)
	local clumps = math.round(ranked(3, 9, 12, 13))
	local cane =
		fire { ring(JOINTS), speed = 0, shape = "cane-joint", size = 19, color = "gold", warmup = 30, margin = 400 }
	local snow = fire { ring(clumps), speed = 0, color = "white", warmup = 30, margin = 400 }
	for age = 0, BOWING do
		local load = sin(90 * age / BOWING)
		lay(cane, JOINTS, 1, 0, side, DEEPEST * load)
		lay(snow, clumps, 0.75, 4 + 7 * load, side, DEEPEST * load)
		snow:arrange { size = 6 + 14 * load }
		wait(1)
	end

	sound("paddle", { x = 192 + 150 * side, pitch = -7 })
	local drift = motion:brake(50):face(90):accelerate(0.015, ranked(1, 1.3, 1.5, 1.7))
	for index = 1, clumps do
		local along = 1 - 0.75 * (index - 1) / clumps
		local flung = motion:face(-90 + side * (38 - 62 * along)):speed(6 + 3 * along):brake(45):split {
			ring(ranked(2, 6, 7, 8)),
			speed = 1.3,
			shape = "star",
			size = 14,
			color = "cyan",
			margin = 60,
			spin = 3,
			motion = drift,
		}
		snow:get(index):steer(flung)
	end
	-- It whips past upright, and out of the field.
	for age = 1, SPRINGING do
		lay(cane, JOINTS, 1, 0, side, DEEPEST * (1.2 * (1 - age / SPRINGING) ^ 3 - 0.2))
		wait(1)
	end
	cane:remove()
end

local function attack(_: Enemy)
	every(BOWING / 2 + 25, function(round: number)
		spawn(bow, if round % 2 == 0 then 1 else -1)
	end)
	every(ranked(240, 100, 72, 64), function()
		fire {
			ring(ranked(5, 13, 19, 21)),
			aim = true,
			speed = ranked(1.3, 1.9),
			shape = "bamboo-leaf",
			size = 22,
			hitbox = 2.6,
			color = "pink",
		}
	end)
end

return festival.card {
	title = "Bride's White: Snow Bows the Bamboo",
	boss = cast.sasame,
	health = 1100,
	seconds = 45,
	attack = attack,
}
