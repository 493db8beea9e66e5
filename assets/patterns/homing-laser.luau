--!strict
-- Lasers that swing out and hunt the player, each body following its head.
setup { title = "Homing Laser" }

local turn = param("turn", 2.6, { min = 0, max = 20 })

every(90, function(round: number)
	laser {
		fan(4, 50),
		x = 192,
		y = 110,
		angle = -90,
		speed = 3.2,
		length = 190,
		width = 11,
		color = if round % 2 == 1 then "violet" else "pink",
		-- They give up in time to be dodged.
		motion = motion:wait(10):home(turn, 90),
	}
end)
