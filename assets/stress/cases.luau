--!strict
-- Hard cases for `scripts/bench`: each strains one feature, every frame or in one tick.
local function resting(count: number, program: Motion?): Bullets
	return fire { ring(count / 100), stack(100, 0.0005), speed = 0.01, offset = 60, y = 200, motion = program }
end

local cases: { [string]: () -> () } = {}

cases["1000-fires"] = function()
	every(1, function()
		for angle = 1, 1000 do
			fire { x = 100, y = 100, angle = angle, speed = 5, shape = "rice", color = "red" }
		end
	end)
end

cases["1000-in-a-volley"] = function()
	every(1, function()
		fire { ring(1000), x = 100, y = 100, speed = 5, shape = "rice", color = "red" }
	end)
end

cases["10000-tasks"] = function()
	for _ = 1, 10000 do
		every(1, function() end)
	end
end

cases["1000-edits"] = function()
	local all, nudge = resting(100000), motion:rotate(1)
	every(1, function()
		for index = 1, 1000 do
			all:get(index * 97):steer(nudge)
		end
	end)
end

-- The arithmetic of a turning torus alone, and then with 2,000 bullets placed and coloured by it.
local function torus(arranges: boolean)
	local count = 2000
	local volley = fire { ring(count), speed = 0 }
	local xs, ys, colors = table.create(count, 0), table.create(count, 0), table.create(count, 0)
	every(1, function(round: number)
		local tiltSin, tiltCos = sin(round), cos(round)
		for index = 1, count do
			local around, through = index * 0.0031416 + round * 0.01, index * 0.31416
			local radius, height = 110 + 40 * math.cos(through), 40 * math.sin(through)
			local across = radius * math.sin(around)
			xs[index], ys[index] = 192 + radius * math.cos(around), 180 + across * tiltCos - height * tiltSin
			colors[index] = 0x2000ff + 0x100 * ((across * tiltSin + height * tiltCos + 160) // 1.3)
		end
		if arranges then
			volley:arrange { x = xs, y = ys, color = colors }
		end
	end)
end

cases["torus-arithmetic"] = function()
	torus(false)
end

cases["torus-arranged"] = function()
	torus(true)
end

cases["garbage"] = function()
	local kept: { { number } } = {}
	every(1, function(round: number)
		for index = 1, 2000 do
			kept[(round * 2000 + index) % 200000 + 1] = { index }
		end
	end)
end

cases["1000-shots-500-enemies"] = function()
	local guns: { GunOptions } = {}
	for index = 1, 64 do
		guns[index] = { x = index * 6 - 195, speed = 5, damage = 0.01 }
	end
	ship { name = "Battery", guns = guns }
	for index = 0, 499 do
		enemy { x = index % 50 * 7.7, y = index // 50 * 8, radius = 4, health = 1000 }
	end
end

cases["1m-bombed"] = function()
	resting(1000000)
	wait(60)
	for radius = 2, 100, 2 do
		erase { y = 200, radius = radius }
		wait(1)
	end
end

cases["compaction"] = function()
	every(60, function()
		-- Every second bullet goes in the same tick, in every chunk.
		fire { ring(50000), stack(2, 7), speed = 0.01, y = 224, motion = motion:expire(60) }
	end)
end

cases["100k-sines"] = function()
	every(1, function()
		local sum = 0
		for index = 1, 100000 do
			sum += math.sin(index) * math.floor(index / 3)
		end
		assert(sum ~= 0, "the work must not be dropped")
	end)
end

cases["20-paddles"] = function()
	resting(10000, motion:speed(2):bounce())
	for index = 1, 20 do
		paddle { x = random(0, 384), y = random(0, 448), angle = index * 37, length = 40 }
	end
end

cases["20-erase-areas"] = function()
	resting(100000)
	every(1, function()
		for index = 1, 20 do
			erase { x = index * 19, y = 400, radiusX = 20, radiusY = 8, angle = index * 37 }
		end
	end)
end

cases["100k-volley"] = function()
	every(60, function()
		fire { ring(100000), speed = 8 }
	end)
end

cases["100k-wake-at-once"] = function()
	resting(100000, motion:loop(motion:wait(30):aim()))
end

cases["1m-erased"] = function()
	resting(1000000)
	wait(60)
	erase()
end

local names: { string } = {}
for name in cases do
	table.insert(names, name)
end
table.sort(names)
cases[param("case", "1000-fires", names)]()
