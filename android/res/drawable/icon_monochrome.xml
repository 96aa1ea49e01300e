<!-- Written by examples/icons.rs. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="432" android:viewportHeight="432">
  <path android:fillColor="#141c12" android:pathData="M130,130h53v53h-53zM130,187h53v53h-53zM187,187h53v53h-53zM244,187h53v53h-53zM244,244h53v53h-53zM187,244h53v53h-53zM130,244h53v53h-53zM187,130h38v8h-38zM187,138h45v7h-45zM187,145h23v8h-23zM217,145h23v8h-23zM187,153h53v7h-53zM187,160h23v8h-23zM217,160h23v8h-23zM187,168h45v7h-45zM187,175h38v8h-38zM262,130h17v18h-17zM244,148h18v17h-18zM279,148h18v17h-18zM262,165h17v18h-17z" />
</vector>
