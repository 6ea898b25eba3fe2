// A plain script, so that it runs before the app and in browsers that cannot even parse the app.
{
  const lacking = [
    ['WebAssembly', window.WebAssembly],
    ['IndexedDB', 'indexedDB' in window],
    ['Web Locks', navigator.locks],
    ['a private file system', 'getDirectory' in Object(navigator.storage)],
  ]
    .filter((feature) => !feature[1])
    .map((feature) => feature[0])

  const causes = [
    // This arrived in just these versions, so it tells a browser's age without a look at its name.
    !Promise.try &&
      'This browser is too old. Update it to Chrome 128, Edge 128, Firefox 134 or Safari 18.2, or later. ' +
        'Whatever Alcove has stored here is kept.',
    !window.isSecureContext && 'Alcove needs a secure address: https, or 127.0.0.1.',
    lacking.length > 0 && `Alcove needs ${lacking.join(', ')}, which this browser has switched off or does not have.`,
  ]
  const cause = causes.find(Boolean)

  if (cause) {
    const main = document.createElement('main')
    main.style.cssText = 'display: grid; gap: 1em; max-width: 32em; margin: 20vh auto; padding: 1em'
    main.appendChild(document.createElement('h1')).textContent = 'Alcove cannot run here'
    main.appendChild(document.createElement('p')).textContent = cause
    // With no root, the app does not start.
    document.body.replaceChild(main, document.getElementById('root'))
  }
}
