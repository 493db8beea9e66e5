--!strict
-- The scene that the stress window opens on. Each layer fires at a steady rate and its bullets live a fixed time,
-- so once it has filled it holds exactly the count asked for.
local WIDTH, HEIGHT = 1280, 720
setup { title = "Showcase", width = WIDTH, height = HEIGHT, player = { x = 780, y = 670 } }

local bullets = param("bullets", 100000, { min = 1, max = 10000000, whole = true })
-- 0 lets each layer choose.
local fixedSize = param("size", 0, { min = 0, max = 1000 })

-- The middle of what the window's panel leaves in view.
local X, Y = 780, HEIGHT / 2
-- Bullets that leave the field stay alive until their time is up.
local MARGIN = 10000
-- The layers are laid out for 10,000 bullets. With more, each line has this many times the strands and the beads.
local fineness = math.sqrt(bullets / 10000)
-- A laser takes room in the field for the segments that it has yet to lay.
local spare = math.min(bullets, 9999000)

-- How many to fire every `period` frames so that about `wanted` are alive, in groups of `unit`.
local function reserve(wanted: number, life: number, period: number, unit: number): number
	local groups = math.min(wanted, spare) // (life / period * unit)
	spare -= groups * unit * life / period
	return groups
end

-- The same, as a number of strands that is near `strands`, and the beads on each.
local function weave(wanted: number, life: number, period: number, unit: number, strands: number): (number, number)
	local beads = math.max(math.round(wanted / (life / period * unit) / strands), 1)
	strands = math.max(wanted // (life / period * unit * beads), 1)
	return strands, reserve(wanted, life, period, unit * strands)
end

local function sized(size: number): number
	return if fixedSize > 0 then fixedSize else size
end

-- Grains shrink as they multiply. Under two pixels they would flicker, so from there they dim instead.
local function grain(size: number): (number, number)
	local fine = size / math.max(fineness, 1) ^ 0.66
	local shown = math.max(fine, 2)
	return sized(shown), math.clamp((fine / shown) ^ 2, 0.12, 1)
end

-- A bullet counts in the frame that it is fired, and in the 12 that it fades for.
local function fading(path: Motion, after: number): Motion
	return path:expire(after - 13)
end

-- Lasers that curl out from the middle.
do
	local life, segments = 180, 45
	local count = reserve(math.min(bullets * 0.14, 2200), life, 1, 1)
	every(segments, function(round: number)
		local side = if round % 2 == 0 then 1 else -1
		laser {
			ring(count, 60),
			x = X,
			y = Y,
			angle = round * 11,
			speed = 4.2,
			segments = segments,
			width = sized(9),
			color = hsv(if side > 0 then 190 else 285, 0.85),
			margin = MARGIN,
			warmup = 0,
			motion = fading(motion:turn(side * 1.6, 50):turn(side * 0.35), life - 50),
		}
	end)
end

-- Full-sized bullets, which stay as they are at any count.
do
	local life, period = 300, 30
	local count = reserve(math.min(bullets * 0.04, 400), life, period, 1)
	every(period, function(round: number)
		local side = if round % 2 == 0 then 1 else -1
		fire {
			ring(count, 50),
			x = X,
			y = Y,
			speed = 2.1,
			shape = if side > 0 then "butterfly" else "star",
			size = sized(if side > 0 then 20 else 14),
			color = if side > 0 then "magenta" else "gold",
			margin = MARGIN,
			motion = fading(motion:turn(side * 0.2), life),
		}
	end)
end

-- Two spirals, which wind against each other from either side.
do
	local life, arms, period = 360, 5, math.clamp(math.round(10 / fineness), 1, 6)
	local strands, beads = weave(spare * 0.62, life, period, 2 * arms, fineness * 8)
	local size, opacity = grain(10)
	local function spiral(side: number, round: number)
		for strand = 1, strands do
			local depth = (strand - 1) / strands
			fire {
				ring(arms, 12),
				fan(beads, 44 / strands / math.max(beads, 1)),
				x = X + side * 390,
				y = Y,
				angle = 90 + side * (round * 1.1 + (6 + 12 * depth) * sin(round * 4) + depth * 44),
				speed = 1.2,
				shape = if size > 4.2 then "rice" else "glow",
				size = size,
				color = hsv(180 + 25 * sin(round * 0.7) + 80 * depth, 0.85, 1 - 0.4 * depth),
				opacity = opacity,
				glow = 0.3,
				margin = MARGIN,
				warmup = 0,
				motion = fading(motion, life),
			}
		end
	end
	every(period, function()
		spiral(-1, frame())
		spiral(1, frame())
	end)
end

-- The flower in the middle.
do
	local life, period = 360, 30
	local strands, beads = weave(spare, life, period, 8, fineness * 1.2)
	local size, opacity = grain(10)
	every(period, function(round: number)
		for strand = 1, strands do
			local depth = (strand - 1) / strands
			fire {
				rose(8, beads * 8, 0.5),
				x = X,
				y = Y,
				angle = round * 22.5,
				speed = 1 - 0.16 * depth,
				shape = if size > 4.2 then "petal" else "glow",
				size = size,
				color = hsv(15 + 25 * sin(round * 25) - 70 * depth, 0.8, 1 - 0.65 * depth),
				opacity = opacity,
				glow = 0.3,
				margin = MARGIN,
				warmup = 0,
				motion = fading(motion, life),
			}
		end
	end)
end

-- What rounding has left over stays for good, as stars that drift across.
local size = grain(6)
for _ = 1, spare do
	fire {
		x = random(0, WIDTH),
		y = random(0, HEIGHT),
		speed = random(0.1, 0.5),
		shape = "glow",
		size = size,
		color = hsv(random(190, 290), 0.4),
		opacity = random(0.2, 0.8),
		motion = motion:wrap(),
	}
end
