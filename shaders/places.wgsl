// The places of the later stages. This follows backdrop.wgsl, whose helpers it uses.

// One side of the street: `along` counts stalls, and `drop` is 0 at eye level and 1.3 on the ground.
fn stalls(along: f32, drop: f32, blur: f32) -> vec4f {
    let chance = hash(vec2f(floor(along), 5.0));
    let across = fract(along);
    let middle = abs(across - 0.5);
    let open = inside(middle - 0.43, blur);
    let dye = select(select(vec3f(0.2, 0.03, 0.04), vec3f(0.03, 0.07, 0.17), chance.x > 0.45), vec3f(0.04, 0.11, 0.09), chance.x > 0.8);
    let lamplight = AMBER * (0.05 + 0.2 * saturate(1.0 - drop * 1.5) * saturate(1.0 - middle * middle * 3.5)) * (0.6 + 0.4 * chance.y);
    // A stallholder, against the light.
    let body = vec2f((across - 0.3 - 0.4 * chance.y) * 1.9, drop);
    let keeper = min(length(body - vec2f(0.0, 0.2)) - 0.085, length((body - vec2f(0.0, 0.62)) * vec2f(1.0, 0.55)) - 0.19);
    let wood = vec3f(0.035, 0.016, 0.03);
    var colour = mix(wood, lamplight * (1.0 - 0.8 * inside(keeper, blur * 3.0)), open);
    let skirt = dye * 0.45 * open * (0.75 + 0.25 * wave(across * 5.0)) + wood * 0.6;
    colour = mix(colour, skirt, inside(0.62 - drop, blur));
    let stripe = saturate(0.5 + wave(across * 5.0) * 0.06 / blur);
    let awning = mix(dye, vec3f(0.2, 0.14, 0.13), stripe) * saturate(drop + 1.15) * inside(middle - 0.47, blur);
    colour = mix(colour, awning, inside(drop + 0.16 - 0.06 * abs(wave(across * 5.0)), blur));
    colour = mix(colour, wood * (0.8 + 0.25 * wave(drop * 9.0)), inside(drop + 0.62, blur));
    return vec4f(colour, inside(-1.25 - 0.3 * chance.y + middle * 0.9 - drop, blur));
}

// A street of stalls under strings of lanterns, walked down slowly.
@fragment
fn market(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = 1.0 / scene.field.w;
    let p = on_field(position.xy);
    let q = p - vec2f(0.0, 0.46);
    let walked = scene.time * 0.05;
    let far_light = vec3f(0.17, 0.065, 0.06) / (1.0 + dot(q, q) * 60.0) + vec3f(0.04, 0.016, 0.04);

    var colour = mix(vec3f(0.025, 0.012, 0.05), far_light, saturate(p.y * 2.2));
    colour += vec3f(0.2, 0.18, 0.24) * stars(p, pixel) * saturate(1.0 - p.y * 2.5);
    colour += 0.7 * firework(p * vec2f(1.5, 1.5) + vec2f(0.2, 0.1), scene.time * 0.15 + 0.3, 1.0);
    colour = mix(colour, vec3f(0.16, 0.03, 0.035), torii(q * 0.8, vec2f(0.0, 0.035), pixel));

    let wall = 1.0 / max(abs(q.x), 0.002);
    let ground = 1.3 / max(q.y, 0.002);
    let depth = min(wall, ground);
    let haze = saturate(depth / 26.0);
    if ground < wall {
        let slab = vec2f(q.x * ground * 2.5, (ground * 0.55 + walked) * 4.0);
        let laid = vec2f(slab.x + 0.5 * floor(slab.y), slab.y);
        let joint = saturate((0.5 - max(abs(fract(laid.x) - 0.5), abs(fract(laid.y) - 0.5))) * 14.0);
        let spill = q.x * q.x * ground * ground * (0.6 - 0.4 * wave(ground * 0.55 + walked + 0.75));
        let stone = (vec3f(0.04, 0.024, 0.05) + AMBER * 0.06 * spill) * (0.6 + 0.25 * joint + 0.15 * hash(floor(laid)).x);
        colour = mix(colour, mix(stone, far_light, haze), saturate((34.0 - depth) * 0.2));
    } else {
        let side = stalls(wall * 0.55 + walked + step(0.0, q.x) * 37.0, q.y * wall, pixel * wall * (1.0 + wall * 0.3));
        colour = mix(colour, mix(side.rgb, far_light, haze), side.a * saturate((20.0 - depth) * 0.25));
    }
    if q.y < 0.0 {
        for (var row = 0.0; row < 5.0; row += 1.0) {
            let distance = (row + 2.0 - fract(walked)) / 0.55;
            let hung = q * distance + vec2f(0.0, 1.05);
            let nearest = (floor(hung.x * 2.5) + 0.5) / 2.5;
            let lamp = (hung - vec2f(nearest, 0.11 - 0.3 * nearest * nearest)) / vec2f(0.07, 0.095);
            let paper = saturate((1.0 - dot(lamp, lamp)) * 2.0) * (0.85 + 0.15 * wave(lamp.y * 2.5));
            let cord = saturate(1.0 - abs(hung.y + 0.3 * hung.x * hung.x) / (pixel * distance * 1.5));
            let seen = saturate(5.45 - distance * 0.5) * saturate(distance - 1.8) * saturate((1.0 - abs(hung.x)) * 20.0);
            let glow = saturate(1.0 - dot(lamp, lamp) / 7.0);
            colour += seen * (vec3f(0.15, 0.04, 0.02) * (paper + 0.3 * glow * glow) + 0.03 * cord);
        }
    }
    return develop(colour, position.xy);
}

// Sprays of narrow leaves, one to a cell.
fn leaves(p: vec2f, blur: f32) -> f32 {
    let chance = hash(floor(p) + 3.0);
    var q = fract(p) - vec2f(0.5, 0.12);
    q.x = abs(q.x + 0.25 * (chance.x - 0.5) * q.y + 0.02 * wave(scene.time * 0.1 + chance.y) * q.y);
    let slant = select(select(vec2f(0.0, 1.0), vec2f(0.5, 0.866), q.x > q.y * 0.27), vec2f(0.88, 0.47), q.x > q.y * 1.05);
    let along = dot(q, slant) / (0.42 + 0.12 * chance.x);
    let off = abs(q.x * slant.y - q.y * slant.x);
    return inside(off - 0.2 * along * (1.0 - along) + 0.008, blur) * step(0.45, chance.y) * step(0.0, along);
}

// A bamboo grove in moonlit mist, drifting past.
@fragment
fn bamboo(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = 1.0 / scene.field.w;
    let p = on_field(position.xy);
    let moon = p - vec2f(-0.17, 0.2);
    let mist = vec3f(0.012, 0.04, 0.055) + vec3f(0.05, 0.12, 0.11) / (1.0 + dot(moon, moon) * 12.0);
    var colour = mist + vec3f(0.1, 0.12, 0.09) * inside(length(moon) - 0.085, 0.008);

    for (var layer = 1.0; layer < 3.5; layer += 1.0) {
        let count = 17.0 / (layer * 1.25 - 0.25);
        let lane = (p.x + scene.time * 0.0016 * layer * layer) * count + layer * 31.7;
        let chance = hash(vec2f(floor(lane), layer));
        let lean = (chance.y - 0.5) * 0.5 * (p.y - 0.5) + 0.04 * wave(scene.time * 0.06 + chance.x) * (1.0 - p.y);
        let joint = abs(fract(p.y * count * 0.62 + chance.x * 5.0) - 0.5) / (count * 0.62);
        let width = (0.08 + 0.05 * chance.x) * (1.0 + 0.16 * saturate(1.0 - joint * count * 22.0));
        let across = (fract(lane) - 0.36 - 0.28 * chance.x + lean) / width;
        let lit = saturate(0.45 - across * 0.55) * saturate(joint * count * 60.0);
        let stem = mix(mist * 0.8, vec3f(0.004, 0.016, 0.02), layer * 0.32) + mist * vec3f(0.25, 0.45, 0.25) * lit * lit * layer * 0.4;
        colour = mix(colour, stem, inside((abs(across) - 1.0) * width / count, pixel * (4.5 - layer)));
        let crown = leaves(vec2f(lane * 0.7, p.y * count * 0.7 + floor(lane * 0.7) * 0.37), pixel * count * 1.3);
        colour = mix(colour, mist * (0.85 - 0.2 * layer), crown * saturate((0.62 - p.y) * 5.0));
    }
    let slope = moon.x / (moon.y + 0.5);
    let shafts = saturate(wave(slope * 2.3 + scene.time * 0.01) * wave(slope * 3.7 - scene.time * 0.013));
    colour += vec3f(0.012, 0.028, 0.026) * shafts * saturate(moon.y * 5.0);
    let bank = p.y - 0.78 + 0.025 * wave(p.x * 1.4 + scene.time * 0.015) + 0.012 * wave(p.x * 3.1 - scene.time * 0.02);
    colour = mix(colour, vec3f(0.025, 0.062, 0.075), 0.75 * smoothstep(-0.08, 0.2, bank));
    colour += vec3f(0.07, 0.11, 0.02) * sky_lanterns(p * vec2f(1.6, 1.6)) * saturate(p.y * 2.0 - 0.6) * 0.7;
    return develop(colour, position.xy);
}

// Above a sea of clouds under a great moon, with the festival's fireworks flushing them from below.
@fragment
fn clouds(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = 1.0 / scene.field.w;
    let p = on_field(position.xy);
    let moon = (p - vec2f(0.16, 0.25)) / 0.17;
    let horizon = vec3f(0.06, 0.085, 0.19);
    var colour = mix(vec3f(0.008, 0.016, 0.06), horizon, saturate(p.y * p.y * 5.5));
    colour += vec3f(0.3, 0.32, 0.42) * stars(p, pixel) + vec3f(0.04, 0.05, 0.08) / (1.0 + dot(moon, moon) * 0.6);
    let rough = moon + 0.04 * vec2f(wave(moon.y * 2.3), wave(moon.x * 2.7));
    let seas = wave(rough.x * 0.6 + 0.25 * wave(rough.y * 0.7)) + wave(rough.y * 0.8 + 0.2 * wave(rough.x * 0.9 + 0.3));
    let limb = dot(moon, moon);
    let face = mix(vec3f(0.13, 0.16, 0.27), vec3f(0.085, 0.11, 0.21), smoothstep(-0.6, 1.4, seas) * saturate(1.3 - limb)) + 0.06 * limb * limb * limb;
    colour += vec3f(0.035, 0.05, 0.09) / (1.0 + 3.0 * abs(limb - 1.0));
    colour = mix(colour, face, inside((length(moon) - 1.0) * 0.17, pixel * 2.0));

    let flight = scene.time * 0.035;
    // A bank hides all that is more than two rows behind it, and none rises by more than a row.
    let here = floor(7.0 * (sqrt(0.0036 + 3.28 * max(p.y - 0.39, 0.0)) - 0.06) / 1.64 - fract(flight));
    let last = select(clamp(here + 1.0, 1.0, 6.0), -1.0, p.y < 0.35);
    for (var row = max(here - 2.0, 0.0); row <= last; row += 1.0) {
        let near = (row + fract(flight)) / 7.0;
        let scale = 0.05 + 0.3 * near * near + 0.08 * near;
        let name = fract((row - floor(flight)) * 0.618);
        let x = p.x / scale + name * 40.0 + scene.time * 0.01;
        let big = fract(x * 0.8) * 2.0 - 1.0;
        let small = fract(x * 2.1 + 0.3 * wave(x * 0.37)) * 2.0 - 1.0;
        let crest = 0.2 * sqrt(1.0 - 0.9 * big * big) + 0.09 * sqrt(1.0 - 0.9 * small * small) + 0.13 * wave(x * 0.23);
        let under = (p.y - 0.39 - 0.82 * near * near - 0.06 * near) / scale + crest;
        let rim = saturate(1.0 - under * 2.2);
        let flash = fract(scene.time * 0.11 + name);
        let burst = p.x - hash(vec2f(floor(scene.time * 0.11 + name), name * 90.0)).x * 0.8 + 0.4;
        let flush = saturate(flash * 8.0) * (1.0 - flash) * (1.0 - flash) / (1.0 + burst * burst * 90.0);
        var bank = mix(horizon, vec3f(0.014, 0.022, 0.07), saturate(near * 1.5 + 0.2)) + vec3f(0.06, 0.078, 0.125) * rim * rim * (1.1 - 0.6 * near);
        bank += mix(vec3f(0.13, 0.03, 0.07), vec3f(0.1, 0.065, 0.01), name) * flush * saturate(under * 2.5) * near;
        colour = mix(colour, bank, inside(-under * scale, pixel * 2.0 + 0.006 * near) * saturate(near * 7.0));
    }
    return develop(colour, position.xy);
}

// Inside the last and greatest shell, high over the mountain. The darkest place, for the most bullets.
@fragment
fn finale(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = 1.0 / scene.field.w;
    let p = on_field(position.xy);
    var q = p - vec2f(0.0, 0.27);
    q.y -= 0.42 * dot(q, q);
    let radius = length(q);
    let turn = atan2(q.x, q.y) / TAU;
    var colour = mix(vec3f(0.012, 0.006, 0.035), vec3f(0.075, 0.018, 0.06), saturate(p.y * p.y * p.y * 1.3));
    colour += vec3f(0.07, 0.028, 0.05) / (1.0 + radius * radius * 40.0) + vec3f(0.2, 0.18, 0.26) * stars(p, pixel);

    for (var shell = 0.0; shell < 2.0; shell += 1.0) {
        let spokes = 56.0 + 40.0 * shell;
        let spoke = turn * spokes;
        let chance = hash(vec2f(floor(spoke), shell * 9.0 + 2.0));
        let flown = fract(sqrt(radius) * (2.0 + shell) - scene.time * (0.035 + 0.02 * chance.x) + chance.y);
        let thin = saturate(1.0 - abs(fract(spoke) - 0.5) * radius * TAU / spokes / max(0.0022, pixel));
        let trail = flown * flown * flown * saturate((1.0 - flown) * 30.0);
        let hue = mix(AMBER, vec3f(0.6, 0.25, 0.9), shell * 0.85);
        colour += hue * (0.19 * thin * trail * saturate(radius * 9.0 - 0.3) * saturate(1.25 - radius * 1.9));
    }
    let peak = 0.8 + 0.2 * (1.0 - exp(-max(abs(p.x + 0.04) - 0.03, 0.0) * 4.2)) + 0.0015 * wave(p.x * 37.0);
    let snow = inside(p.y - 0.848 - 0.012 * wave(p.x * 21.0) * wave(p.x * 8.0 + 0.2), 0.004);
    let mountain = mix(vec3f(0.018, 0.01, 0.04), vec3f(0.1, 0.07, 0.13) * (1.0 - p.x * 3.0), snow);
    colour = mix(colour, mountain, inside(peak - p.y, pixel));
    colour += AMBER * (0.05 + 0.5 * stars(p * vec2f(3.0, 5.0), pixel * 3.0)) * saturate((p.y - 0.955) * 30.0);
    return develop(colour, position.xy);
}
