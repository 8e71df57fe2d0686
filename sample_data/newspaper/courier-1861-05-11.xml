<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-05-11"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>Reuben R. Ashbridge was brought before the Mayor at 10 o'clock on Monday, charged with stealing sugar, and fined $five. The Agricultural Society on Tuesday morning reported upon the bill for a bridge at Yardville. The schooner Emily, Capt. Cranbridge, arrived on the 23d ult. from Shelton county with nails and molasses. At 4 o'clock on Tuesday, in this city, Mr. Alonzo E. Ashton, aged 19 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>From Port Ashden.</head>
<p>A letter from Ashburg says that the consumption is raging, and that sugar is not to be had. Much feeling was shown on both sides.</p>
<p>The attendance was small, owing to the weather. On board the steamer Ellen, on the 8th inst., a barn belonging to Major John R. Radworth was broken open. The Fire Brigade yesterday called attention to the state of Main street. A letter from Dunburg says that the typhoid fever is raging, and that whiskey is not to be had.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>A letter from Marburg says that the typhoid fever is raging, and that coffee is not to be had.</p>
<p>The packet Mary, Capt. Ashcroft, arrived yesterday from Bradfield county with molasses and corn.</p>
<p>A letter from Garwick Mills says that the crops have failed, and that salt is not to be had.</p>
<p>An inquest was held on the 6th ult. on the body of a man who died of consumption at the residence of Capt. James C. Bradwell.</p>
</div>
<div type="article"><head>From Halton county.</head>
<p>The Board of Trade on Saturday morning rejected a petition from John A. Radford. The Legislature on the 12th ult. referred the state of Canal row.</p>
<p>Much feeling was shown on both sides. A letter from Walwick county says that the river is rising, and that molasses is not to be had.</p>
<p>In this city, a stable belonging to Col. George M. Shelford was carried off by the freshet.</p>
<p>The Board of Trade on Sunday evening last took up the price of flour. The steamer Mary, Capt. Langmore, arrived on Tuesday morning from Caldville with tobacco and oats.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On Monday morning, Col. James C. Ashham, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The brig Sarah, Capt. Halwick, arrived yesterday from Mount Woodcroft with tobacco and salt. The steamer Rebecca, Capt. Garham, arrived on Monday morning from Garville with butter and salt. At the residence of Judge George W. Hatherbridge, on Monday evening last, Mrs. Louisa Bradton, aged 27 years, was thrown from a wagon and much hurt. The packet Ann, Capt. Marley, arrived on the night of the 11th from Yardville with wool and coffee.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>Wanted, a steady clerk, aged about 45 years. Inquire at the residence of Col. Reuben H. Ashby.</p>
</div>
<div type="advert"><p>For sale, 72 barrels of prime lumber, just received. Apply to Charles C. Marham, Chapel hill.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>An inquest was held on the 8th ult. on the body of a man who died of consumption at Ashmore county.</p>
<p>The Mayor on Tuesday evening last agreed to a plan for lighting the wharves. The grand jury yesterday took up the purchase of a burying ground.</p>
<p>A letter from Ashby Mills says that the roads are impassable, and that cotton is not to be had. On Friday morning, a mill belonging to Silas B. Ashcroft was destroyed by fire. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>From Halby Mills.</head>
<p>An inquest was held on Tuesday, the 23d inst. on the body of a man who died of typhoid fever on board the steamer Pboebe. An inquest was held at 11 o'clock on Tuesday on the body of a man who died of apoplexy iu camp near Cranburg. Judge Amos B. Hatherwick was brought before the Mayor on Tuesday, the 11th inst., charged with fast driving, and held to bail. The loss is put at two hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>At Kenburg, will be sold at auction the mill of the late John J. Norbridge. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>The Council yesterday laid on the table the claim of the widow of Dr. William R. Marford.</p>
<p>Judge Caleb W. Norfield on Thursday evening last took up a petition from Lieut. Robert A. Radworth.</p>
<p>The packet Martha, Capt. Marford, arrived on Monday morning from Norton county with salt and flour. Miss Margaret Dunton was brought before the Mayor on the 1st ult., charged with an assault on Henry A. Radford, and discharged. On Sunday evening last, Mrs. Emily Norbridge, aged 45 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The steamer Rebecca, Capt. Ockley, arrived on Monday, the 1st inst. from Redburg with corn and cotton. Mrs. Jane H. Elsmore was brought before the Mayor on Tuesday morning, charged with an assault on Dr. John H. Ashham, and sent on for trial. In camp near Stanburg, on Monday morning, a stable belonging to Lieut. Silas Ashmore was carried off by the freshet.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of John Langley, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, forty bushels of prime candles, just received. Apply to Dr. John H. Fairmore, Main street.</p>
</div>
<div type="advert"><p>Bradton's Balsam cures apoplexy and dropsy. Mrs. Mary Hatherwell, aged 30, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>An inquest was held on the 11th ult. on the body of a man who died of scarlet fever in camp near Port Dunworth. On the 3d inst., a stable belonging to Mr. Peter A. Woodwell was destroyed by fire. An inquest was held on Sunday, the 6th inst. on the body of a man who died of the croup on Tuckley street. The Council at 4 o'clock on Wednesday referred a petition from Mrs. Jane J. Dunford. Capt. Thomas B. Thornley was brougbt before the Mayor on Wednesday evening last, charged with an assault on Dr. John H. Caldwick, and discharged. The grand jury on Thursday, the 14th inst. took up a petition from Col. Hugh A. Ashcroft.</p>
<p>A letter from Langburg says that the crops have failed, and that flour is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>A letter from Marworth Mills says that the typhoid fever is raging, and that flour is not to be had.</p>
<p>Mr. John B. Radford, who died on Tuesday morning, is said to have left forty thousand dollars to the Meeting House.</p>
<p>An inquest was held on Thursday evening last on the body of a man who died of consumption near Marville. Mr. Joseph Caldwick, who died on Thursday moruing, is said to have left 64 thousand dollars to the Fairwick street Church.</p>
<p>In this city, a mill belonging to Miss Jane Kenwell was carried off by the freshet. On the night of the 12th, Lieut. Thomas Woodby, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>The committee on Friday evening last asked for time to consider a plan for lighting the wharves. James J. Langbridge on Monday, the 6th inst. rejected the bill for a bridge at Garburg. On Wednesday morning, at Halfield county, a stable belonging to Judge Charles A. Dunworth was destroyed by fire.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>The members of Ashfield Lodge are invited to attend at St. Samuel's Church at 11 o'clock.</p>
</div>
<div type="advert"><p>For sale, three bushels of prime sugar, just received. Apply to Dr. Richard Ashfield, Market street.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Yesterday, a barn belonging to Miss Martha Kenmore was destroyed by fire. The market for coffee is rather better, with sales of six boxes at $six.</p>
<p>A letter from Fairburg says that the river is rising, and that iron is not to be had. The Council yesterday agreed to the state of Chapel hill.</p>
<p>The schooner Elizabeth, Capt. Cranham, arrived on Thursday evening last from Ashville with bacon and flour. Lieut. Samuel Norfield yesterday called attention to the tax on tobacco.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 38 years. Inquire at the residence of Daniel C. Redmore.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>An inquest was held on Saturday, the 6th inst. on the body of a man who died of consumption on Water street.</p>
<p>It is thought that nothing further will be done before the spring. The Canal Company on Friday, the 19th inst. reported upon the accounts of the alms-house.</p>
</div>
<div type="advert"><p>For sale, twelve hogsheads of prime soap, just received. Apply to Dr. Charles H. Walwick, Market street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides. The attendance was small, owing to the weather. Major John H. Ashton was brought before the Mayor on the night of the 3d, charged with fast driving, and sent on for trial.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>All persons having claims against the estate of John Thornley, deceased, will present them.</p>
</div>
<div type="advert"><p>Lost, in this city, on the 6th inst., a gold watch. The finder will be rewarded by Mrs. Mary Ashcroft.</p>
</div>
<div type="advert"><p>Lost, on the night of the 8th, a gold watch. The finder will be rewarded by Col. George A. Thornbridge.</p>
</div>
<div type="advert"><p>On Monday, the 1st inst., will be sold at auction the stable of the late Mr. Lemuel E. Shelcroft. Terms cash.</p>
</div>
<div type="notices"><div type="obit"><p>Mrs. Hannah S. Dunworth fell asleep on the night of the 19th, beloved by all. A widow and 50 children are left to mourn their loss.</p>
</div>
<div type="obit"><p>Stancroft.— on Monday, the 3d inst., Mr. William E. Ashbridge, aged 45 years.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Mr. William W. Ashton, long known in this city.</p>
<p>At 4 o'clock on Saturday, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>From Thornby Mills.</head>
<p>The Board of Trade on Wednesday morning reported upon a petition from Mrs. Sarah W. Caldworth.</p>
<p>Mr. John M. Ockfield, who died yesterday, is said to have left twenty thousand dollars to St. Josiah's Church. At half-past 3 o'clock on Sunday, a mill belonging to Mrs. Margaret E. Garton was destroyed by fire. The committee on Monday morning laid on the table the purchase of a burying ground.</p>
<p>The grand jury on Monday morning rejected the tax on tobacco.</p>
<p>Miss Harriet Kenley was brought before the Mayor on Sunday morning, charged with stealing flour, and held to bail.</p>
</div>
<div type="advert"><p>Lost, on Tuesday morning, a pocket book. The finder will be rewarded by Col. Edward W. Norwell.</p>
</div>
</body></text>
</TEI>
