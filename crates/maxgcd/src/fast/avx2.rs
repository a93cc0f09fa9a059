//! Lets the compiler use wider vectors on a processor that has them.

#![allow(unsafe_code)]

/// Calls `work`. As much of it as is inlined uses AVX2, if the processor has it.
#[inline(always)]
pub(super) fn if_available(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the processor has just reported AVX2.
        return unsafe { with_avx2(work) };
    }
    work();
}
