--!strict
-- A dragon surfaces from the sea of cloud, and swims figures of eight, shedding scales. Returns when it has gone.
local COILS, LAG, SWIM = 20, 9, 860

-- Where its head is, `age` frames after it appears. Each coil takes the same path later.
local function path(age: number): (number, number)
	local arriving, leaving = math.max(1 - age / 110, 0), math.max(age - SWIM + 130, 0) / 130
	return 192 - 145 * cos(age * 0.8) - 110 * arriving ^ 2, 130 - 66 * sin(age * 1.6) - 270 * leaving ^ 2
end

local function swim(part: Enemy)
	for age = 1, SWIM do
		part:move(path(age))
		wait(1)
	end
	part:remove()
end

return function()
	local x, y = path(0)
	local drops: Drops = { power = 4, point = 16 }
	local head = enemy({ x = x, y = y, health = 620, radius = 22, figure = "dragon-head", drops = drops }, swim)
	sound("phase-start", { pitch = -10 })
	head:spawn(function()
		wait(90)
		every(110, function()
			fire {
				fan(ranked(1, 3, 3, 5), 22),
				stack(5, 0.22),
				aim = true,
				speed = ranked(1.6, 2.3),
				shape = "flame",
				color = "orange",
			}
		end)
	end)
	local coils: { Enemy } = {}
	for index = 1, COILS do
		wait(LAG)
		local radius = 16 - 7 * (index / COILS) ^ 3
		local coil = enemy({ x = x, y = y, radius = radius, figure = "dragon-coil", drops = { point = 1 } }, swim)
		-- Shots pass the body, so that it stays whole and does not shield the head.
		coil:set { shootable = false, color = "teal" }
		coil:spawn(function()
			wait(170 - 6 * index)
			every(ranked(170, 120, 100, 80), function()
				local fall = motion:accelerate(0.015, ranked(1.1, 1.7))
				fire { fan(ranked(1, 2, 3, 3), 26), speed = 0.2, shape = "petal", color = "lime", motion = fall }
			end)
		end)
		coils[index] = coil
	end
	while head:alive() do
		wait(1)
	end
	-- With its head shot down, it goes off like a string of crackers.
	local _, neckY = coils[1]:position()
	local isBeaten = neckY ~= nil and neckY > -40
	for index, coil in coils do
		local coilX, coilY = coil:position()
		if isBeaten and coilX then
			firework { x = coilX, y = coilY, color = hsv(18 * index), radius = 44 }
			coil:defeat()
		end
		wait(4)
	end
end
