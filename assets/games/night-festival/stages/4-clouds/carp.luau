--!strict
-- A carp streamer has slipped its pole. It swims figures of eight, and sheds scales. Returns when it has gone.
local LENGTHS, LAG, SWIM = 18, 5, 860

-- Where its head is, `age` frames after it appears. Each length takes the same path later.
local function path(age: number): (number, number)
	local arriving, leaving = math.max(1 - age / 110, 0), math.max(age - SWIM + 130, 0) / 130
	return 192 - 145 * cos(age * 0.8) - 110 * arriving ^ 2, 130 - 66 * sin(age * 1.6) - 320 * leaving ^ 2
end

local function swim(part: Enemy)
	for age = 1, SWIM do
		part:move(path(age))
		wait(1)
	end
	part:remove()
end

local function breathe()
	wait(90)
	every(110, function()
		local speed = ranked(1.6, 2.3)
		fire { fan(ranked(1, 3, 3, 5), 22), stack(5, 0.22), aim = true, speed = speed, shape = "ring", color = "cyan" }
	end)
end

local function shed()
	local fall = motion:accelerate(0.015, ranked(1.1, 1.7))
	every(ranked(150, 100, 100, 76), function()
		fire { fan(ranked(1, 2, 3, 3), 26), speed = 0.2, shape = "petal", color = "orange", motion = fall }
	end)
end

return function()
	local x, y = path(0)
	local body: { Enemy } = {}
	-- Tail first, so that each length is drawn over the one behind. Shots pass through all but the head.
	for index = LENGTHS, 1, -1 do
		local figure = if index == LENGTHS then "streamer-tail" else "streamer-body"
		local radius = 21 - 10 * (index / LENGTHS) ^ 2
		local options: EnemyOptions =
			{ x = x, y = y, radius = radius, figure = figure, shootable = false, drops = { point = 1 } }
		body[index] = enemy(options, function(length: Enemy)
			wait(LAG * index)
			spawn(swim, length)
			wait(150 - (LAG - 1) * index + index % 2 * 50)
			shed()
		end)
	end
	local drops: Drops = { power = 4, point = 16 }
	local head = enemy({ x = x, y = y, health = 620, radius = 22, figure = "streamer-head", drops = drops }, swim)
	head:spawn(breathe)
	local leaves = frame() + SWIM
	while head:alive() do
		wait(1)
	end
	if frame() < leaves then
		-- With its head shot down, it goes off like a string of crackers.
		for index = 1, LENGTHS do
			local length = body[index]
			local burstX, burstY = length:position()
			firework { x = burstX, y = burstY, color = hsv(20 * index), radius = 44 }
			length:defeat()
			wait(4)
		end
	end
end
