<!-- Written by examples/icons.rs. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="432" android:viewportHeight="432">
  <path android:fillColor="#141c12" android:pathData="M131,131h32v32h-32zM165,131h32v32h-32zM199,131h23v5h-23zM199,136h27v4h-27zM199,140h14v5h-14zM217,140h14v5h-14zM199,145h32v4h-32zM199,149h14v5h-14zM217,149h14v5h-14zM199,154h27v4h-27zM199,158h23v5h-23zM278,131h10v11h-10zM267,142h11v10h-11zM288,142h11v10h-11zM278,152h10v11h-10zM131,165h32v32h-32zM131,199h32v32h-32zM165,199h32v32h-32zM199,199h32v32h-32zM233,199h32v32h-32zM267,199h32v32h-32zM267,233h32v32h-32zM165,267h32v32h-32zM199,267h32v32h-32zM233,267h32v32h-32zM267,267h32v32h-32z" />
</vector>
