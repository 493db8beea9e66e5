--!strict
-- The stress test's scripted scene: tasks fire rings that curve, stop, aim and split.
setup { title = "Scripted", width = 1280, height = 720, player = { x = 640, y = 640 } }

local bullets = param("bullets", 100000, { min = 1, max = 10000000 })
local size = param("size", 8, { min = 0.1, max = 1000 })

local PERIOD = 20
-- Measured: the frames that one bullet and its three children spend on the field, together.
local FAMILY_FRAMES = 700

local perPeriod = bullets * PERIOD / FAMILY_FRAMES
local tasks = math.clamp(math.round(perPeriod / 24), 1, 4000)
local ways = math.max(perPeriod / tasks, 1)

for index = 1, tasks do
	local hue = random(0, 360)
	local path = motion
		:turn(if index % 2 == 0 then 1.5 else -1.5, 40)
		:brake(20)
		:wait(10)
		:aim(random(-30, 30))
		:accelerate(0.1, 3)
		:wait(30)
		:split { fan(3, 40), speed = 3, shape = "glow", size = size, color = hsv(hue + 40), warmup = 0 }
	spawn(function()
		wait(index % PERIOD)
		every(PERIOD, function()
			fire {
				ring(ways),
				x = random(120, 1160),
				y = random(100, 480),
				angle = random(0, 360),
				shape = "glow",
				size = size,
				color = hsv(hue),
				warmup = 0,
				motion = path,
			}
		end)
	end)
end
