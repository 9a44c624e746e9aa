/** An old Firefox under geckodriver. Playwright drives only its own builds. */
import { Builder, type WebDriver } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

/** `downloads` is where it saves a .docx without asking. */
export async function openFirefox(firefox: string, geckodriver: string, downloads: string): Promise<WebDriver> {
  const options = new Options()
    .setBinary(firefox)
    .addArguments("-headless")
    .setPreference("intl.accept_languages", "zh-CN")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", downloads)
    .setPreference(
      "browser.helperApps.neverAsk.saveToDisk",
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    );
  // Their page sandbox does not know the system calls that a newer C library makes, and kills every tab.
  const environment = { HOME: downloads, MOZ_DISABLE_CONTENT_SANDBOX: "1", LANG: "C.UTF-8" };
  const service = new ServiceBuilder(geckodriver).setHostname("127.0.0.1").setEnvironment(environment);
  return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
}
