--!strict
-- Everything on the field stops, whoever fired it and however it was moving. Then it scatters as ice.
setup { title = "Freeze" }

local sparks = motion:gravity(0, 0.02, 2)
local thaw = motion:coast():speed(0):scatter(360):accelerate(0.012, ranked(1, 2))

while true do
	during(100, function()
		every(6, function(round: number)
			local color = hsv(round * 20)
			local burst = motion:wait(30):split { ring(ranked(3, 7)), speed = 1.4, color = color, motion = sparks }
			fire { spread(3, 360, 1.5), speed = 3, shape = "ring", color = color, motion = burst }
		end)
	end)
	local all = bullets()
	all:pause()
	all:apply(motion:look { shape = "crystal", color = "#bfeaff" })
	sound("phase-end", { pitch = 12 })
	sprite({ figure = "block", x = 192, y = 224, size = 448, color = "cyan", opacity = 0.3, glow = 1 }):remove(25)
	for _ = 1, 3 do
		wait(25)
		fire { fan(ranked(3, 7), 14), stack(3, 0.4), aim = true, color = "blue" }
	end
	all:steer(thaw)
	all:resume()
	wait(170)
end
