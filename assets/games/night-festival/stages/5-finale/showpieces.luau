--!strict
-- The finale's two set pieces. Each returns when it is over.
local waves = require("./waves")

local showpieces = {}

local JOINTS, LAG, ROW = 24, 8, 130

-- Crawls to and fro in rows of `ROW` frames, each lower than the last, and then back up.
local function crawl(part: Enemy)
	for age = 0, math.huge do
		local rows = age / ROW
		local descent = rows + sin(360 * rows) / (2 * math.pi)
		local y = 240 - 62 * math.abs(descent - 3.5) - 2 * math.max(40 - age, 0)
		part:move(192 - 168 * cos(180 * rows), y)
		wait(1)
	end
end

-- A centipede of firecrackers, which burns from its tail. If its head falls first, the rest go off harmlessly.
function showpieces.centipede()
	local joints: { Enemy } = {}
	local head = enemy({ x = 24, y = -57, health = 560, radius = 24, figure = "centipede-head" }, crawl)
	head:set { drops = { power = 3, point = 15 } }
	head:spawn(function()
		wait(40)
		during(330, function()
			every(ranked(16, 10, 8, 7), function(round: number)
				if round % 9 < 7 then
					fire {
						speed = 0,
						shape = "talisman",
						color = "gold",
						warmup = 20,
						motion = motion:wait(50):ease(1.3, 60),
					}
				end
			end)
		end)
	end)
	head:spawn(function()
		for index = 1, JOINTS do
			wait(LAG)
			joints[index] =
				enemy({ x = 24, y = -57, health = 70, figure = "centipede-joint", drops = { point = 1 } }, crawl)
		end
		for _ = 1, 3 do
			fire { fan(ranked(3, 7), 16), stack(3, 0.25), aim = true, speed = 1.9, shape = "flame", color = "cyan" }
			wait(50)
		end
		for index = JOINTS, 1, -1 do
			waves.burst(joints[index], if index % 2 == 0 then "red" else "orange", ranked(4, 8, 11, 13))
			wait(16)
		end
		waves.burst(head, "cyan", ranked(18, 48))
	end)
	while head:alive() do
		wait(1)
	end
	for _, joint in joints do
		if joint:alive() then
			joint:defeat()
			wait(4)
		end
	end
end

-- A great wheel with a shell on the end of each spoke. The spokes are bullets, which it lets fly and grows again.
function showpieces.greatWheel()
	local hubX, hubY, spokes, turn = 192, 135, 8, 0.6
	local hub = enemy { x = hubX, y = -50, health = 900, radius = 34, figure = "fire-wheel" }
	hub:set { drops = { power = 3, point = 20 } }
	hub:move(hubX, hubY, 60)
	local rim = sprite { figure = "wheel", x = hubX, y = -50, size = 0, color = "orange", opacity = 0.45 }
	rim:follow(hub)
	rim:set({ size = 250 }, 80, "out")
	wait(60)
	rim:set({ angle = turn * 840 }, 840, "linear")
	local start = frame()
	hub:spawn(function()
		for spoke = 1, spokes do
			local color = hsv(360 * spoke / spokes)
			enemy({ health = 80, figure = "fused-shell", color = color, drops = { point = 3 } }, function(shell: Enemy)
				for age = 0, math.huge do
					local angle, reach = 360 * spoke / spokes + turn * age, math.min(3 * age, 118)
					shell:move(hubX + reach * cos(angle), hubY + reach * sin(angle))
					if not hub:alive() then
						shell:defeat()
					elseif age > 760 then
						shell:remove()
					elseif age % 120 == 60 + 4 * spoke then
						fire { stack(ranked(1, 4), 0.3), aim = true, speed = 2, shape = "kunai", color = "white" }
					end
					wait(1)
				end
			end)
		end
		for round = 1, 7 do
			for reach = 40, 104, ranked(21, 12.5, 9, 8) do
				local held = motion:orbit(turn, hubX, hubY):wait(45):orbit(0):rotate((reach - 72) * 0.9 * (-1) ^ round)
				fire {
					ring(2 * spokes, reach),
					angle = turn * (frame() - start),
					speed = 0,
					size = 12,
					color = hsv(150 + 30 * round + reach / 2),
					warmup = 24,
					motion = held:ease(ranked(1.3, 2), 40),
				}
			end
			wait(110)
		end
		hub:move(hubX, -140, 70)
	end)
	while hub:alive() do
		wait(1)
	end
end

return showpieces
