// One instance is one sprite, drawn as a four-vertex strip.

struct View {
    // The columns of the matrix that takes a world offset from `center` to clip space.
    axes: vec4f,
    center: vec2f,
    clip_center: vec2f,
    pixels_per_square_unit: f32,
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;
// For each image and size on screen, the centre and half-size of the mip level to draw.
// A negative width asks for a triangle, and a negative height marks a tintable image.
@group(0) @binding(2) var regions: texture_2d<f32>;
@group(1) @binding(0) var<uniform> view: View;

// The layout of `regions`; atlas/regions.rs writes it.
const SIZE_CLASSES = 32u;
const IMAGES_PER_ROW = 64u;

const RADIANS_PER_STEP = 6.283185307 / 65536.0;
const ROOT_3 = 1.732050808;

struct Sprite {
    @location(0) position: vec2f,
    @location(1) size: vec2f,
    @location(2) color: vec4f,
    @location(3) rotation_and_image: vec2u,
    @location(4) additive: f32,
}

struct Varyings {
    @builtin(position) clip: vec4f,
    // The atlas coordinates, and in z the opacity, negated for a plain image. Every varying slows
    // small sprites down, so these share one. Without `centroid`, a multisampled edge would read a
    // neighbour in the atlas.
    @location(0) @interpolate(perspective, centroid) point: vec3f,
    // The tint times the opacity, and how much of the background a full texel hides.
    @location(1) @interpolate(flat, either) color: vec4f,
}

fn region_of(image: u32, size: vec2f) -> vec4f {
    let pixels = max(abs(size.x * size.y) * view.pixels_per_square_unit, 1.0);
    let size_class = min((bitcast<u32>(pixels) >> 23u) - 127u, SIZE_CLASSES - 1u);
    let texel = vec2u(image % IMAGES_PER_ROW * SIZE_CLASSES + size_class, image / IMAGES_PER_ROW);
    return textureLoad(regions, texel, 0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Varyings {
    let region = region_of(sprite.rotation_and_image.y, sprite.size);
    let square = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    // The triangle encloses the unit circle. Its last two vertices coincide.
    let triangle = select(vec2f(square.x * ROOT_3, -1.0), vec2f(0.0, 2.0), index > 1u);
    let corner = select(square, triangle, region.z < 0.0);

    // Sine and cosine are only accurate between -pi and pi.
    let angle = f32(bitcast<i32>(sprite.rotation_and_image.x << 16u) >> 16u) * RADIANS_PER_STEP;
    let along = vec2f(cos(angle), sin(angle));
    let local = corner * sprite.size * 0.5;
    // The camera is subtracted first, or a far position would swallow the corner's low bits.
    let world = (sprite.position - view.center) + (local.x * along + local.y * vec2f(-along.y, along.x));
    let clip = view.clip_center + world.x * view.axes.xy + world.y * view.axes.zw;

    let opacity = sprite.color.a;
    return Varyings(
        vec4f(clip, 0.0, 1.0),
        vec3f(region.xy + corner * abs(region.zw), select(-opacity, opacity, region.w < 0.0)),
        vec4f(sprite.color.rgb, 1.0 - sprite.additive) * opacity,
    );
}

// The premultiplied, sRGB-encoded colour of a texel.
fn shade(in: Varyings, texel: vec4f) -> vec4f {
    if in.point.z <= 0.0 {
        return texel * in.color;
    }
    return vec4f(texel.r * in.color.rgb + texel.g * in.point.z, texel.a * in.color.a);
}

@fragment
fn fragment_encoded(in: Varyings) -> @location(0) vec4f {
    let texel = textureSample(atlas, atlas_sampler, in.point.xy);
    if texel.a == 0.0 {
        discard;
    }
    return shade(in, texel);
}

// For sRGB and float targets, which blend in linear light.
@fragment
fn fragment_linear(in: Varyings) -> @location(0) vec4f {
    let texel = textureSample(atlas, atlas_sampler, in.point.xy);
    let coverage = texel.a * abs(in.point.z);
    if coverage == 0.0 {
        discard;
    }
    let color = shade(in, texel);
    let encoded = min(color.rgb / coverage, vec3f(1.0));
    let light = select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded <= vec3f(0.04045));
    return vec4f(light * coverage, color.a);
}
