--!strict
local festival = require("@pack/lib/festival")

return festival.stage { number = 6, title = "A Thousand Gates", subtitle = "", backdrop = "river", music = "stage6", play = function() end }
